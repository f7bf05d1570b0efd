/** Judges a diff: applies the user's filters and baseline, and decides whether the gate trips. */
@NullMarked
package dev.relnotes.review;

import org.jspecify.annotations.NullMarked;
