/**
 * Recognises the small parts of release notes that can be read without their context: well-known headings, component
 * names, dates, emoji and repository links.
 */
@NullMarked
package dev.relnotes.parse.words;

import org.jspecify.annotations.NullMarked;
