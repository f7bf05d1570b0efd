/** Cuts a file's blocks into releases, and reads each release's version, date and predecessor. */
@NullMarked
package dev.relnotes.parse.release;

import org.jspecify.annotations.NullMarked;
