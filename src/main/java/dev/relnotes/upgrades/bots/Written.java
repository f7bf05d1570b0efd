package dev.relnotes.upgrades.bots;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How both bots write versions and repositories. */
final class Written {
    static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]{1,300}+)]\\(([^()\\s]{1,2000}+)\\)");
    private static final Pattern GITHUB = Pattern.compile(
            "https?://(?:www\\.|redirect\\.|to)?github\\.com/(?!orgs/|sponsors/)(\\w[\\w-]*+/(?!\\.\\.?(?:[/#?]|$))[\\w.-]+?)(?:\\.git)?(?:[/#?].*)?");
    private static final Pattern GITLAB =
            Pattern.compile("https?://gitlab\\.com/(\\w[\\w.-]*+(?:/(?!tree/|blob/)\\w[\\w.-]*+){1,20}+)(?:[/#?].*)?");

    private Written() {}

    static String version(String written) {
        return written.replace("`", "")
                .replaceFirst("^\\s*+(?:~>|[~=>]=|[\\^~=])\\s*+", "")
                .strip();
    }

    /** Null for any address that is no repository on a known host, so that nothing else is ever fetched. */
    static @Nullable String repository(String address) {
        Matcher github = GITHUB.matcher(address);
        Matcher gitlab = GITLAB.matcher(address);
        return github.matches()
                ? github.group(1)
                : gitlab.matches() ? "gitlab:" + gitlab.group(1).replaceFirst("\\.git$", "") : null;
    }
}
