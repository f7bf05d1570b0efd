package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/** A pull request or an issue. {@code repo} is {@code owner/name}; it and {@code url} are null when unknown.
 *
 * @param linkedUrl where the notes' own link leads, if that is another number than its text; else null
 */
public record Ref(
        int number,
        @Nullable String repo,
        @Nullable String url,
        @Nullable String linkedUrl) {
    public Ref(int number, @Nullable String repo, @Nullable String url) {
        this(number, repo, url, null);
    }
    /** Whether both can be the same pull request: an unknown repository matches any. */
    public boolean sameAs(Ref other) {
        return number == other.number && (repo == null || other.repo == null || repo.equalsIgnoreCase(other.repo));
    }
}
