/** Searches the user's own files for the names that release notes mention, such as flags and keys. */
@NullMarked
package dev.relnotes.review.scan;

import org.jspecify.annotations.NullMarked;
