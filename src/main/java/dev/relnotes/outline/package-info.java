/** Turns a syntax into a flat list of blocks. It knows headings, bullets and paragraphs, and nothing of releases. */
@NullMarked
package dev.relnotes.outline;

import org.jspecify.annotations.NullMarked;
