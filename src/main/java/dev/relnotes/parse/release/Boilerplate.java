package dev.relnotes.parse.release;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Dates;
import java.util.regex.Pattern;

/** Text that is known to say nothing about what changed. */
public final class Boilerplate {
    private static final int MAX_LENGTH = 200;
    private static final Pattern POINTER = Pattern.compile(
            "(?i)(?=.*\\b(?:see|refer to|check|read|visit|view|found|available|listed|moved|go to)\\b).*(?:change ?log|release[- ]notes|releases? page|announcement|blog|\\bNEWS\\b|CHANGES|https?://).*"
                    + "|(?:(?:full )?(?:change ?log|release notes):? ?)?(?:https?://\\S++)?");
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

    /** "See the CHANGELOG for details." */
    public static boolean pointsElsewhere(String text) {
        return text.length() < 2 * MAX_LENGTH && POINTER.matcher(text).matches();
    }

    /** "Released 2026-05-01, codename Falcon". */
    public static boolean isDateLine(String text) {
        return text.length() < MAX_LENGTH / 2 && text.startsWith("Released") && Dates.find(text) != null;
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
