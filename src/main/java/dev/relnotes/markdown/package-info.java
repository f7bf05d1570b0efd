/** Writes commonmark's trees as Markdown that is easy to read unrendered. */
@NullMarked
package dev.relnotes.markdown;

import org.jspecify.annotations.NullMarked;
