/** Reads who made a change and where: the PRs, authors and commits at either end of an entry. */
@NullMarked
package dev.relnotes.parse.attribution;

import org.jspecify.annotations.NullMarked;
