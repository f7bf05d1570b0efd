/** Reads what a Renovate or Dependabot description upgrades. */
@NullMarked
package dev.relnotes.bots;

import org.jspecify.annotations.NullMarked;
