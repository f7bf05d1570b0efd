/** Reads the user's repository: its work tree, and the same files at the base revision. */
@NullMarked
package dev.relnotes.upgrades.git.repo;

import org.jspecify.annotations.NullMarked;
