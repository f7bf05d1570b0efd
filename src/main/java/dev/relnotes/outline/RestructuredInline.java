package dev.relnotes.outline;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the inline markup of a line of reStructuredText as Markdown. */
final class RestructuredInline {
    private static final String LITERAL = "``(?<literal>.{1,500}?)``";
    private static final String ROLE = ":(?<role>[\\w:-]{1,30}):`(?<content>[^`]++)`";
    private static final String LINK = "`(?<label>[^`<]*+)(?:<(?<url>[^`>]++)>)?`__?";
    private static final Pattern MARKUP = Pattern.compile(LITERAL + "|" + ROLE + "|" + LINK);

    /**
     * Matches a Sphinx role, such as {pr}`12`, in MyST Markdown. An ordinary code span is matched too, so that text
     * inside one is not mistaken for a role.
     */
    private static final Pattern MYST_ROLE = Pattern.compile("`++[^`]*+`++|\\{([\\w:-]{1,30})}`([^`\\s][^`]*+)`");

    private RestructuredInline() {}

    /** Rewrites the Sphinx roles in a line of Markdown, such as {pr}`12`. */
    static String withoutMystRoles(String line) {
        if (!line.contains("}`")) {
            return line;
        }
        return MYST_ROLE
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null ? found.group() : role(found.group(1), found.group(2))));
    }

    static String asMarkdown(String line) {
        return MARKUP.matcher(line).replaceAll(found -> Matcher.quoteReplacement(replacement(found)));
    }

    private static String replacement(MatchResult found) {
        if (found.group(1) != null) {
            return found.group();
        }
        if (found.group(2) != null) {
            return role(found.group(2).toLowerCase(Locale.ROOT), found.group(3));
        }
        String label = found.group(4).strip();
        String url = found.group(5);
        if (url == null) {
            return label.matches("#\\d++") ? label : "[" + label + "]";
        }
        return "[" + (label.isEmpty() ? url : label) + "](" + url + ")";
    }

    /** Rewrites a Sphinx role such as :pr:`12`. Each project defines its own, so the usual names are all listed. */
    private static String role(String name, String content) {
        int open = content.indexOf('<');
        String title = content.strip();
        String target = content;
        if (open > 0) {
            title = content.substring(0, open).strip();
            target = content.substring(open + 1).replace(">", "");
        }
        return switch (name) {
            case "pr", "pull", "ghpull", "gh-pr", "github-pr", "mr" -> numbers("PR", target);
            case "issue", "ghissue", "bug", "ticket", "gh", "gh-issue" -> numbers("issue", target);
            case "user", "ghuser", "gh-user" -> "@" + target;
            case "cve", "ghsa" -> name.toUpperCase(Locale.ROOT) + "-" + target.replaceFirst("(?i)^" + name + "-", "");
            case "pep", "rfc" -> name.toUpperCase(Locale.ROOT) + " " + title;
            case "commit" -> target;
            case "ref", "doc", "term" -> title;
            default -> "`" + title.replaceFirst("^[~!.]++", "") + "`";
        };
    }

    private static String numbers(String label, String list) {
        return Stream.of(list.split(",", -1))
                .map(number -> label + " " + (number.contains("#") ? "" : "#") + number.strip())
                .collect(Collectors.joining(", "));
    }
}
