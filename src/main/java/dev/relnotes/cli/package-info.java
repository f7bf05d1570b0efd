/** Internal. The command line: options, messages and exit statuses. */
@NullMarked
package dev.relnotes.cli;

import org.jspecify.annotations.NullMarked;
