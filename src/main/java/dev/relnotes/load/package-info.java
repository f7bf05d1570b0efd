/** Turns the name of a source and a range of versions into releases, and knows where to look for them. */
@NullMarked
package dev.relnotes.load;

import org.jspecify.annotations.NullMarked;
