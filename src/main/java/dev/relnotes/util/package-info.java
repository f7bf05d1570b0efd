/** Holds the few helpers that several packages need and the JDK lacks. */
@NullMarked
package dev.relnotes.util;

import org.jspecify.annotations.NullMarked;
