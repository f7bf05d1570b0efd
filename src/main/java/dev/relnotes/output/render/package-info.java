/** Lays a document out as a list of parts, keeps strangers' text inert, and writes Markdown and tables. */
@NullMarked
package dev.relnotes.output.render;

import org.jspecify.annotations.NullMarked;
