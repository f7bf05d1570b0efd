/** Writes the model for people: Markdown, tables and the HTML page. */
@NullMarked
package dev.relnotes.render;

import org.jspecify.annotations.NullMarked;
