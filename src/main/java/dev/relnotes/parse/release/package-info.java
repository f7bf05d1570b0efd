/** Splits a changelog into releases, and reads each release's version, date and previous version. */
@NullMarked
package dev.relnotes.parse.release;

import org.jspecify.annotations.NullMarked;
