/**
 * Writes the results of relnotes' commands. {@link dev.relnotes.output.Writers} picks the writer for each output
 * format.
 */
@NullMarked
package dev.relnotes.output;

import org.jspecify.annotations.NullMarked;
