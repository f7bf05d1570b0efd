/** Reads the upgrades out of the description that Renovate or Dependabot gives a pull request. */
@NullMarked
package dev.relnotes.upgrades.bots;

import org.jspecify.annotations.NullMarked;
