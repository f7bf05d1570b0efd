package dev.relnotes.source.github;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.util.Urls;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a GitHub source names: a repository's releases, one release, or a file or folder.
 *
 * @param host the web host of a pasted address; null for {@code github:}, which follows {@code GITHUB_API_URL}
 * @param ref the release's tag or, with a path, the branch or tag to read it at
 */
record GitHubAddress(
        @Nullable String host,
        String project,
        @Nullable String path,
        @Nullable String ref) {
    private static final String PROJECT = "(\\w[\\w.-]*+/(?!\\.\\.?(?:[/@]|$))[\\w.-]+?)(?:\\.git)?";
    private static final Pattern SHORT = Pattern.compile("github:" + PROJECT + "(?:/([^@]*))?(?:@(.+))?");
    private static final Pattern PASTED =
            Pattern.compile("(?:https?://)?(?:www\\.)?([^/@]+)/" + PROJECT + "(?:/([^?#]*))?(?:[?#].*)?");
    private static final Pattern FILE = Pattern.compile("(?:blob|tree|raw)/(?:refs/(?:heads|tags)/)?([^/]+)/(.+)");
    private static final String TAG_PAGE = "releases/tag/";

    static GitHubAddress parse(String name) {
        Matcher source = SHORT.matcher(name);
        if (source.matches()) {
            String path = trimmed(source.group(2));
            return new GitHubAddress(null, source.group(1), path.isEmpty() ? null : path, source.group(3));
        }
        Matcher pasted = PASTED.matcher(name);
        if (!name.startsWith("github:") && pasted.matches()) {
            String host = pasted.group(1);
            String page = Urls.decoded(trimmed(pasted.group(3)));
            if (host.equals("raw.githubusercontent.com")) {
                host = GitHubApi.PUBLIC_HOST;
                page = "raw/" + page;
            }
            Matcher file = FILE.matcher(page);
            if (page.isEmpty() || page.equals("releases")) {
                return new GitHubAddress(host, pasted.group(2), null, null);
            }
            if (page.startsWith(TAG_PAGE)) {
                return new GitHubAddress(host, pasted.group(2), null, page.substring(TAG_PAGE.length()));
            }
            if (file.matches()) {
                return new GitHubAddress(host, pasted.group(2), file.group(2), file.group(1));
            }
        }
        throw new RelnotesException(
                name.replaceFirst("//[^/]*@", "//") + ": not a source of release notes; use github:OWNER/REPO, "
                        + "github:OWNER/REPO@TAG, github:OWNER/REPO/PATH, or the address of such a page");
    }

    /** Drops trailing slashes, since GitHub's API answers 404 to a path that ends in one. */
    private static String trimmed(@Nullable String path) {
        return Objects.requireNonNullElse(path, "").replaceFirst("/++$", "");
    }

    GitHubAddress at(String otherPath) {
        return new GitHubAddress(host, project, otherPath, ref);
    }

    /** The path and query to ask GitHub's API for, such as "/repos/acme/rocket/releases/tags/v1". */
    String request() {
        if (path != null) {
            return "/repos/" + project + "/contents/" + Urls.encoded(path).replace("%2F", "/")
                    + (ref == null ? "" : "?ref=" + Urls.encoded(ref));
        }
        return "/repos/" + project + (ref == null ? "/releases?per_page=100" : "/releases/tags/" + Urls.encoded(ref));
    }

    /**
     * The name of this GitHub source in messages, such as "github:acme/rocket/NEWS.md". It never has a tag or a branch.
     */
    String origin() {
        return "github:" + project + (path == null ? "" : "/" + path);
    }
}
