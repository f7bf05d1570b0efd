/** Holds a diff against what is the user's own: their configuration files, and the baseline of what they have reviewed. */
@NullMarked
package dev.relnotes.review;

import org.jspecify.annotations.NullMarked;
