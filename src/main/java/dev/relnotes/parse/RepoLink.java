package dev.relnotes.parse;

import dev.relnotes.model.Ref;
import org.jspecify.annotations.Nullable;

/**
 * An address inside a repository, such as {@code https://github.com/acme/rocket/pull/7}.
 *
 * @param base the repository's own address
 * @param page the first part of the path after it: "pull", "commit", "compare"
 * @param rest what follows that
 */
record RepoLink(String base, String repo, String page, String rest) {
    static final String GITHUB = "https://github.com/";

    private static final int MAX_DIGITS = 9;

    static @Nullable RepoLink parse(@Nullable String url) {
        if (url == null || !url.startsWith("https://") && !url.startsWith("http://")) {
            return null;
        }
        int owner = url.indexOf('/', "https://".length()) + 1;
        int name = owner == 0 ? 0 : url.indexOf('/', owner) + 1;
        int gitLab = url.indexOf("/-/", name);
        int end = name == 0 ? -1 : gitLab > 0 ? gitLab : url.indexOf('/', name);
        int page = gitLab > 0 ? end + 3 : end + 1;
        int rest = end < 0 ? -1 : url.indexOf('/', page);
        return rest < 0 || name == owner + 1 || end == name || !Token.consistsOf(url.substring(owner, end), "-_./")
                ? null
                : new RepoLink(
                        url.substring(0, end),
                        url.substring(owner, end),
                        url.substring(page, rest),
                        url.substring(rest + 1));
    }

    boolean isPull() {
        return page.equals("pull") || page.equals("pulls") || page.equals("merge_requests");
    }

    /** Whether it leads to a tag's page or tree, and not to some website that has as many slashes. */
    boolean isRelease() {
        return page.equals("releases") || page.equals("tree") || page.equals("tags");
    }

    boolean isCommit() {
        return page.equals("commit") || page.equals("commits");
    }

    /** The number of the pull request or issue, or -1. */
    int number() {
        return isPull() || page.equals("issues") ? number(rest, 0, digitsEnd(rest, 0)) : -1;
    }

    /** The address of another number on the same kind of page. */
    String withNumber(int number) {
        return base + (page.equals("merge_requests") ? "/-/" : "/") + page + "/" + number;
    }

    static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** The number between the offsets, or -1 if they hold anything else. */
    static int number(String text, int from, int to) {
        return to > from && to - from <= MAX_DIGITS && digitsEnd(text, from) >= to
                ? Integer.parseInt(text, from, to, 10)
                : -1;
    }

    static Ref onGitHub(String repo, int number) {
        return new Ref(number, repo, GITHUB + repo + "/pull/" + number);
    }
}
