/** The formats, one to a file, and the choice between them. A format overrides the defaults of the stages. */
@NullMarked
package dev.relnotes.parse.format;

import org.jspecify.annotations.NullMarked;
