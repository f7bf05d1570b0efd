package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** An image or chart that a release publishes. */
public record Artifact(@Nullable String name, String ref) {}
