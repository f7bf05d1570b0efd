package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * A warning that a file may have been misread, such as that a heading was not understood. It is stored with the parsed
 * releases, so that a diff of the stored JSON warns as a diff of the file itself does.
 *
 * @param version the release in whose text the warning's line lies, or null if it lies in none
 */
public record Doubt(Warning warning, @Nullable String version) {}
