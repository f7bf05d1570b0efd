/** Finds the mistakes that {@code relnotes check} reports about a changelog as a whole. */
@NullMarked
package dev.relnotes.check;

import org.jspecify.annotations.NullMarked;
