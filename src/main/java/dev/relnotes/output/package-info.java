/** Writes documents and listings. {@link dev.relnotes.output.Writers} picks the writer for each output. */
@NullMarked
package dev.relnotes.output;

import org.jspecify.annotations.NullMarked;
