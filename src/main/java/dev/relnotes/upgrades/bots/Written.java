package dev.relnotes.upgrades.bots;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what Renovate and Dependabot write in the same way: links, versions and addresses of repositories. */
final class Written {
    static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,300}+)]\\(([^()\\s]{1,2000}+)\\)");
    private static final Pattern GITHUB =
            Pattern.compile("https?://(?:www\\.|redirect\\.|to)?github\\.com/(?!orgs/|sponsors/)"
                    + "(\\w[\\w-]*+/(?!\\.\\.?(?:[/#?]|$))[\\w.-]+?)(?:\\.git)?(?:[/#?].*)?");
    private static final Pattern GITLAB =
            Pattern.compile("https?://gitlab\\.com/(\\w[\\w.-]*+(?:/(?!tree/|blob/)\\w[\\w.-]*+){1,20}+)(?:[/#?].*)?");

    private static final Pattern FOLDER = Pattern.compile("/tree/[^/]++/([\\w@.+/-]*[\\w@.+-])");
    private static final Pattern CHANGELOG = Pattern.compile("/blob/(.+)/(?i:change|history|news)[^/]*+$");

    private Written() {}

    /** The text up to its first blank line, joined into one line. */
    static String firstParagraph(String text) {
        return text.split("\n\\s*?\n", 2)[0].replace('\n', ' ');
    }

    /**
     * Cleans a version or a range from a pull request's description by removing its backticks and the "==" of an exact
     * version. Returns null if nothing is left.
     */
    static @Nullable String range(@Nullable String written) {
        String range =
                Objects.requireNonNullElse(written, "").replace("`", "").strip().replaceFirst("^==?\\s*+", "");
        return range.isEmpty() ? null : range;
    }

    /**
     * Cleans a version as {@link #range} does, and also removes a leading range operator, so that "^1.2" gives "1.2".
     */
    static @Nullable String version(@Nullable String written) {
        String range = range(written);
        return range == null ? null : range.replaceFirst("^(?:~>|[~>]=|[\\^~])\\s*+", "");
    }

    /**
     * Returns the folder that a link into a repository points at, or null. For {@code
     * https://github.com/acme/sdk/tree/HEAD/packages/fins} that is "packages/fins", as it is for a link to the
     * changelog in that folder.
     */
    static @Nullable String folder(String address) {
        Matcher folder = FOLDER.matcher(CHANGELOG.matcher(address).replaceFirst("/tree/$1"));
        return folder.find() && !folder.group(1).contains("..") ? folder.group(1) : null;
    }

    /** The repository at a github.com or gitlab.com address. Any other address gives null, and is never fetched. */
    static @Nullable String repository(String address) {
        Matcher github = GITHUB.matcher(address);
        if (github.matches()) {
            return github.group(1);
        }
        Matcher gitlab = GITLAB.matcher(address);
        return gitlab.matches() ? "gitlab:" + gitlab.group(1).replaceFirst("\\.git$", "") : null;
    }
}
