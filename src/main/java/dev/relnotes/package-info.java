/** The Java API: {@link dev.relnotes.Relnotes}, with the values in {@link dev.relnotes.model}. */
@NullMarked
package dev.relnotes;

import org.jspecify.annotations.NullMarked;
