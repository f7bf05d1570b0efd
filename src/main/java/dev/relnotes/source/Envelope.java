package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/** What GitHub shows round a release's body. */
public record Envelope(
        @Nullable String tag,
        @Nullable String title,
        @Nullable String dateText,
        @Nullable String publisher,
        @Nullable String commit,
        @Nullable String url,
        boolean prerelease) {}
