/**
 * Parses a document of release notes into releases and entries. The sub-packages hold the stages: splitting into
 * releases, walking their sections, and reading each entry.
 */
@NullMarked
package dev.relnotes.parse;

import org.jspecify.annotations.NullMarked;
