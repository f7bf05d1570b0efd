package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/**
 * What a host shows round a release's body.
 *
 * @param cut whether the body has the length at which the host cuts it
 */
public record Envelope(
        @Nullable String tag,
        @Nullable String title,
        @Nullable String dateText,
        @Nullable String publisher,
        @Nullable String commit,
        @Nullable String url,
        boolean prerelease,
        boolean cut) {}
