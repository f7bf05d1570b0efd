package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** A change of a dependency's version. An added one has no {@code from}, and a removed one has no {@code to}. */
public record Dependency(
        String name, @Nullable String from, @Nullable String to) {}
