/** Writes what a reviewer must act on: the summary of {@code --summary}, and the annotations of a pull request. */
@NullMarked
package dev.relnotes.output.summary;

import org.jspecify.annotations.NullMarked;
