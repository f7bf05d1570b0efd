/** Finds the upgrades in a git diff, by comparing the versions that each changed file pins before and after. */
@NullMarked
package dev.relnotes.upgrades.git;

import org.jspecify.annotations.NullMarked;
