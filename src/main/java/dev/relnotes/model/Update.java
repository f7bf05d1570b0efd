package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * A package that a bot's pull request upgrades.
 *
 * @param from as written, less a leading range operator; null where a digest is pinned for the first time
 * @param repo {@code owner/repo} on GitHub, or {@code gitlab:group/project}; null if the description links to neither
 */
public record Update(
        String name,
        @Nullable String from,
        @Nullable String to,
        @Nullable String repo) {}
