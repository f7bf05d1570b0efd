package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** A dependency's move. One that was added has no {@code from}, and one that was removed has no {@code to}. */
public record Dependency(
        String name, @Nullable String from, @Nullable String to) {}
