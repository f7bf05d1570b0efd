/** Internal. Writes the model as Markdown, tables and HTML, in which the notes' text stays text. */
@NullMarked
package dev.relnotes.render;

import org.jspecify.annotations.NullMarked;
