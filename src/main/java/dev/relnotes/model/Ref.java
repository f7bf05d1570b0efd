package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * A pull request or an issue.
 *
 * @param repo the repository as {@code owner/name}, or null if it is not known
 * @param linkedUrl the address of the notes' own link, if it has another number than the link's text; else null
 */
public record Ref(
        int number,
        @Nullable String repo,
        @Nullable String url,
        @Nullable String linkedUrl) {
    public Ref(int number, @Nullable String repo, @Nullable String url) {
        this(number, repo, url, null);
    }
    /**
     * Whether two references can be to the same pull request. Their numbers must be equal, and an unknown repository
     * matches any.
     */
    public boolean sameAs(Ref other) {
        return number == other.number && (repo == null || other.repo == null || repo.equalsIgnoreCase(other.repo));
    }
}
