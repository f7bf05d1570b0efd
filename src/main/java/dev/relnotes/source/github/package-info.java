/** Reads a GitHub repository's releases, or a changelog in it. */
@NullMarked
package dev.relnotes.source.github;

import org.jspecify.annotations.NullMarked;
