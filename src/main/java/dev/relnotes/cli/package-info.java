/** Implements the command line: parses the options, prints the result and any messages, and chooses the exit status. */
@NullMarked
package dev.relnotes.cli;

import org.jspecify.annotations.NullMarked;
