/** Writes the model for people: Markdown, tables and the HTML page. */
@NullMarked
package dev.relnotes.output.render;

import org.jspecify.annotations.NullMarked;
