/** The immutable values that relnotes reads, compares and writes. Part of the public API. */
@NullMarked
package dev.relnotes.model;

import org.jspecify.annotations.NullMarked;
