/** Works out what one project's upgrade brings, from the releases of that project. */
@NullMarked
package dev.relnotes.diff;

import org.jspecify.annotations.NullMarked;
