/** Turns one bullet, with all that is nested in it, into an entry. */
@NullMarked
package dev.relnotes.parse.entry;

import org.jspecify.annotations.NullMarked;
