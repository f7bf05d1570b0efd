package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** An entry with the release that it belongs to. */
public record Row(@Nullable String project, @Nullable String version, Entry entry) {}
