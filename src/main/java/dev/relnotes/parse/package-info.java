/** Internal. Turns outlines into the model: one release splitter, one section walker, entry rules and the formats. */
@NullMarked
package dev.relnotes.parse;

import org.jspecify.annotations.NullMarked;
