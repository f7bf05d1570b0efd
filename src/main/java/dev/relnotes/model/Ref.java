package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** A pull request or an issue. {@code repo} is {@code owner/name}; it and {@code url} are null when unknown. */
public record Ref(
        int number, @Nullable String repo, @Nullable String url) {
    /** Whether both can be the same pull request: an unknown repository matches any. */
    public boolean sameAs(Ref other) {
        return number == other.number && (repo == null || other.repo == null || repo.equalsIgnoreCase(other.repo));
    }
}
