/** Sorts one release's blocks into entries, notes and artifacts, by the headings above them. */
@NullMarked
package dev.relnotes.parse.section;

import org.jspecify.annotations.NullMarked;
