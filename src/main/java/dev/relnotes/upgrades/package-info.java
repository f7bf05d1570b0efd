/** Says which upgrades there are, for example from a manifest or from a version pinned in a file. */
@NullMarked
package dev.relnotes.upgrades;

import org.jspecify.annotations.NullMarked;
