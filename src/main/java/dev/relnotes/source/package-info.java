/** Internal. Turns the name of a source into documents: files, folders, standard input and GitHub. */
@NullMarked
package dev.relnotes.source;

import org.jspecify.annotations.NullMarked;
