/**
 * Runs the steps of a review for a list of upgrades: loads their release notes, works out what changes, searches the
 * user's files, and decides whether each upgrade passes.
 */
@NullMarked
package dev.relnotes.report;

import org.jspecify.annotations.NullMarked;
