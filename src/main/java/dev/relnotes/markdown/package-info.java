/** Writes syntax trees of the commonmark library as Markdown that is easy to read as plain text. */
@NullMarked
package dev.relnotes.markdown;

import org.jspecify.annotations.NullMarked;
