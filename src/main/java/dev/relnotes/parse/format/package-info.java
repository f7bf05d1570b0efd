/** The formats of release notes, one to a file, and the detection of the format that a file is in. */
@NullMarked
package dev.relnotes.parse.format;

import org.jspecify.annotations.NullMarked;
