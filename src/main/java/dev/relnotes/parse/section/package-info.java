/**
 * Sorts the bullets and paragraphs of one release into changes, general notes and downloadable artifacts, by the
 * headings above them.
 */
@NullMarked
package dev.relnotes.parse.section;

import org.jspecify.annotations.NullMarked;
