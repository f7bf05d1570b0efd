/** Decides what words say of an upgrade: whether it breaks, mends a vulnerability or carries a risk. */
@NullMarked
package dev.relnotes.impact;

import org.jspecify.annotations.NullMarked;
