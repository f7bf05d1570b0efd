/** Reads a document into releases, by running the stages in the packages below this one. */
@NullMarked
package dev.relnotes.parse;

import org.jspecify.annotations.NullMarked;
