/** Turns a source's bytes into documents: reads files and standard input, decodes, and unwraps pages and JSON. */
@NullMarked
package dev.relnotes.source;

import org.jspecify.annotations.NullMarked;
