package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** One change from the release notes, with the project and the version that it belongs to. */
public record Row(@Nullable String project, @Nullable String version, Entry entry) {}
