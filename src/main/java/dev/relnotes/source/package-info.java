/**
 * Reads release notes from files and standard input, decodes their text, and extracts the notes from saved web pages
 * and JSON.
 */
@NullMarked
package dev.relnotes.source;

import org.jspecify.annotations.NullMarked;
