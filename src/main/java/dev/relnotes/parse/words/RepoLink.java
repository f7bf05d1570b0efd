package dev.relnotes.parse.words;

import org.jspecify.annotations.Nullable;

/**
 * An address inside a repository, such as {@code https://github.com/acme/rocket/pull/7}.
 *
 * @param base the repository's own address
 * @param page the first part of the path after it: "pull", "commit", "compare"
 * @param rest what follows that
 */
public record RepoLink(String base, String repo, String page, String rest, boolean onGitLab) {

    public static @Nullable RepoLink parse(@Nullable String url) {
        if (url == null || !url.startsWith("https://") && !url.startsWith("http://")) {
            return null;
        }
        int owner = url.indexOf('/', "https://".length()) + 1;
        int name = owner == 0 ? 0 : url.indexOf('/', owner) + 1;
        int gitLab = url.indexOf("/-/", name);
        int end = name == 0 ? -1 : gitLab > 0 ? gitLab : url.indexOf('/', name);
        int page = gitLab > 0 ? end + 3 : end + 1;
        int rest = end < 0 ? -1 : url.indexOf('/', page);
        return rest < 0 || name == owner + 1 || end == name || !Spelled.with(url.substring(owner, end), "-_./")
                ? null
                : new RepoLink(
                        url.substring(0, end),
                        url.substring(owner, end),
                        url.substring(page, rest),
                        url.substring(rest + 1),
                        gitLab > 0);
    }

    public boolean isPull() {
        return page.equals("pull") || page.equals("pulls") || page.equals("merge_requests");
    }

    /** Whether it leads to a tag's page or tree, and not to some website that has as many slashes. */
    public boolean isRelease() {
        return page.equals("releases") || page.equals("tree") || page.equals("tags");
    }

    public boolean isCommit() {
        return page.equals("commit") || page.equals("commits");
    }

    /** The number of the pull request or issue, or -1. */
    public int number() {
        return isPull() || page.equals("issues") ? Spelled.number(rest, 0, Spelled.digitsEnd(rest, 0)) : -1;
    }

    /** The address of another number on the same kind of page. */
    public String withNumber(int number) {
        return base + (onGitLab ? "/-/" : "/") + page + "/" + number;
    }
}
