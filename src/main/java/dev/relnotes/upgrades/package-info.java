/** Finds out which upgrades to review, for example from the user's relnotes.yaml or from a version pinned in a file. */
@NullMarked
package dev.relnotes.upgrades;

import org.jspecify.annotations.NullMarked;
