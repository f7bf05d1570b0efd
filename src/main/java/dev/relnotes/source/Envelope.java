package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/**
 * What GitHub or GitLab says about a release apart from its text.
 *
 * @param cut whether the text is as long as the host allows, so that its end may be missing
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
