/** Runs the command line: options in; output, messages and an exit status out. */
@NullMarked
package dev.relnotes.cli;

import org.jspecify.annotations.NullMarked;
