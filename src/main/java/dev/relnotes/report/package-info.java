/** Runs the steps of a review for a list of upgrades: load, diff, search the user's files and judge. */
@NullMarked
package dev.relnotes.report;

import org.jspecify.annotations.NullMarked;
