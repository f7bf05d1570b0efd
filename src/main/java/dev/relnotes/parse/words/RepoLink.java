package dev.relnotes.parse.words;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An address inside a repository, such as {@code https://github.com/acme/rocket/pull/7}.
 *
 * @param base the repository's own address
 * @param page the first part of the path after it: "pull", "commit", "compare"
 * @param rest what follows that
 */
public record RepoLink(String base, String repo, String page, String rest, boolean onGitLab) {

    private static final String HOST = "(?<base>https?://[^/]++/";
    private static final String PAGE = "(?<page>[^/]*+)/(?<rest>.*)";
    private static final Pattern ON_GITLAB = Pattern.compile(HOST + "(?<repo>[\\w.-]++/[\\w./-]+?))/-/" + PAGE);
    private static final Pattern ELSEWHERE = Pattern.compile(HOST + "(?<repo>[\\w.-]++/[\\w.-]++))/" + PAGE);

    public static @Nullable RepoLink parse(@Nullable String url) {
        if (url == null) {
            return null;
        }
        boolean onGitLab = url.contains("/-/");
        Matcher parts = (onGitLab ? ON_GITLAB : ELSEWHERE).matcher(url);
        if (!parts.matches()) {
            return null;
        }
        return new RepoLink(
                parts.group("base"), parts.group("repo"), parts.group("page"), parts.group("rest"), onGitLab);
    }

    public boolean isPull() {
        return page.equals("pull") || page.equals("pulls") || page.equals("merge_requests");
    }

    /** Whether the address leads to a release, a tag or a tag's files, and not to some other page with a long path. */
    public boolean isRelease() {
        return page.equals("releases") || page.equals("tree") || page.equals("tags");
    }

    public boolean isCommit() {
        return page.equals("commit") || page.equals("commits");
    }

    /** Returns the number of the pull request or issue that this link leads to, or -1 if it leads to neither. */
    public int number() {
        return isPull() || page.equals("issues") ? Spelled.number(rest, 0, Spelled.digitsEnd(rest, 0)) : -1;
    }

    /** Returns this address with another number, such as ".../pull/8" for ".../pull/7". */
    public String withNumber(int number) {
        return base + (onGitLab ? "/-/" : "/") + page + "/" + number;
    }
}
