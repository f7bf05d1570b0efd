package dev.relnotes.parse.release;

import dev.relnotes.outline.Text;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text that is known to say nothing about what changed. */
public final class Boilerplate {
    private static final int MAX_LENGTH = 200;
    private static final int MAX_NAME_WORDS = 4;
    private static final Pattern NOTHING = Pattern.compile(
            "(?:none|n/a|na|nil|nothing|tbd|-|(?:there (?:are|were) )?no(?: [\\w-]++){0,2}? (?:changes?|notes|updates|fixes|actions?)"
                    + "(?: required)?(?: (?:in|for) this (?:release|version))?|nothing (?:has changed|yet|to report))[.!]?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern CHROME = Pattern.compile(
            "Download \\S++ in the .*release page\\.?|Documentation(?: & Examples)?|Skip to content|Loading|Assets(?: \\d++)?"
                    + "|All reactions|\\d++ (?:people|person) reacted|.*reacted with .* emoji|\\[back to top]|Back to top|\\[\\[_TOC_]]");

    private Boilerplate() {}

    /** "None." and its like. */
    public static boolean saysNothing(String text) {
        return text.length() < 60
                && !text.isEmpty()
                && "NnTt-".indexOf(text.charAt(0)) >= 0
                && NOTHING.matcher(text).matches();
    }

    public static boolean isChrome(String text) {
        return text.length() < MAX_LENGTH
                && (saysNothing(text) || CHROME.matcher(text).matches());
    }

    /** A bullet that is only a link to a place in the same page. */
    public static boolean isContentsItem(Text text) {
        String url = text.urlAt(0);
        return url != null && url.startsWith("#") && url.equals(text.urlAt(text.length() - 1));
    }

    /** Whether the text is a release's heading and no more, as in a contents table that has lost its links. */
    public static boolean isVersion(Text text) {
        ReleaseHeading heading = ReleaseHeading.parse(text.plain());
        return heading != null
                && heading.version() != null
                && !heading.worded()
                && heading.product().isEmpty()
                && !text.plain().endsWith(".");
    }

    public static boolean isFirstContribution(String text) {
        return text.contains(" made their first contribution");
    }

    /** Whether a line under "Contributors" is names or thanks, and not a remark that happens to follow the list. */
    public static boolean isCredit(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (text.startsWith("@")
                || lower.contains("thank")
                || lower.contains("contribut")
                || lower.contains("commits")
                || lower.contains("(@")) {
            return true;
        }
        for (String name : lower.replace(" and ", ",").split(",", -1)) {
            if (name.strip().split(" ", -1).length > MAX_NAME_WORDS || name.contains("#")) {
                return false;
            }
        }
        return true;
    }

    /** What changelogs say of themselves before their first release, and the chrome of GitHub's view of a file. */
    public static boolean isPreamble(String text) {
        return Preamble.PATTERN
                .matcher(text.substring(0, Math.min(text.length(), MAX_LENGTH)))
                .find();
    }

    /** Apart, so that input with no preamble never compiles it. */
    private static final class Preamble {
        static final Pattern PATTERN = Pattern.compile(
                "notable changes|keep a changelog|semantic version|conventional commits|change ?logs?\\b|release notes"
                        + "|generated (?:by|with)|do not edit|this file\\b|table of contents|^\\S++$|^\\S++ history$|^\\d++ lines \\(|^latest commit"
                        + "|^file metadata|^copy path",
                Pattern.CASE_INSENSITIVE);
    }
}
