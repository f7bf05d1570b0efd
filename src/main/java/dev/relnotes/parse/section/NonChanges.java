package dev.relnotes.parse.section;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises lines that stand among a release's changes but are not changes themselves: badges, links, and facts such
 * as the release's date.
 */
final class NonChanges {
    private static final Pattern ADDRESS = Pattern.compile("(?:[\\w ]{1,30}+:\\s)?(?<url>https?://\\S++)");
    private static final String PAGE =
            "(?:(?:full|complete|detailed) )?(?:change ?log|diff|compare|comparison|release notes|release page|commits"
                    + "|list of (?:changes|commits)|milestone|downloads?|docs|documentation"
                    + "|source(?: code)?|announcement|blog post)";
    private static final Pattern LINK_TO_PAGE =
            Pattern.compile("(?i)(?:(?:see|view|read) (?:the )?)?" + PAGE + "(?::\\s(?<target>\\S++)|:|\\.)?");
    private static final Pattern FACT =
            Pattern.compile("(?i)(?:release date|released|date|sha-?\\d++|checksum|digest|commit|tag|codename):\\s"
                    + "(?:[^\\s\\d]*+\\d\\S*+|(?:\\w++,? ){1,3}\\d{4})");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("(?i)(?:add )?your (?:contribution|change|entry)s? (?:goes )?here[.!]?");
    private static final Pattern IMAGE_LABEL =
            Pattern.compile("(?i)(?:docker pull |(?:[\\w-]++ ){0,2}?(?:image|chart)s?: )");

    private static final Pattern SERIES = Pattern.compile("v?\\d++\\.[\\dx]");

    private NonChanges() {}

    /** Whether a line only shows an image or is a placeholder, so that it can be dropped from the release's notes. */
    static boolean isDecoration(Text line) {
        return line.isOnlyImages() || PLACEHOLDER.matcher(line.plain()).matches();
    }

    /** Whether a line only leads elsewhere, as "Full Changelog: https://..." does, or states a fact like a date. */
    static boolean isReference(Text line) {
        String text = line.plain();
        Matcher address = ADDRESS.matcher(text);
        if (address.matches()) {
            return !leadsToChange(address.group("url"));
        }
        Matcher page = LINK_TO_PAGE.matcher(text);
        if (page.matches()) {
            String url = line.urlAt(text.replaceFirst("\\.$", "").length() - 1);
            boolean written =
                    page.group("target") != null && page.group("target").matches("https?://.*|.+\\.\\.\\..+");
            return (url != null || written) && !leadsToChange(url);
        }
        if (SERIES.matcher(text).lookingAt()
                && String.valueOf(line.urlAt(text.length() - 1)).startsWith("#")) {
            // A line of links to places in the same page, such as "5.1.x releases - [5.1.0](#510) | [5.1.1](#511)", is
            // a table of contents and not a change.
            return true;
        }
        RepoLink link = RepoLink.parse(line.urlAt(0));
        boolean toVersions =
                link != null && (link.page().equals("compare") || link.page().equals("releases"));
        return (toVersions && isAllLinks(line) && !text.contains(" "))
                || FACT.matcher(text).matches();
    }

    /**
     * Whether every line of a paragraph names a container image or a Helm chart of the release, as "Image:
     * ghcr.io/acme/rocket:2" does.
     */
    static boolean listsImages(Text lines) {
        return lines.plain().lines().allMatch(line -> IMAGE_LABEL.matcher(line).lookingAt())
                && Artifacts.in(lines) != null;
    }

    /**
     * Whether a paragraph describes no change, because all its lines are only images, links or facts such as the
     * release's date.
     */
    static boolean hasNoChange(Text paragraph) {
        return listsImages(paragraph)
                || paragraph.split('\n').stream()
                        .allMatch(line -> isDecoration(line)
                                || isReference(line)
                                || (isAllLinks(line) && !leadsToChange(line.urlAt(0))));
    }

    private static boolean isAllLinks(Text line) {
        return !line.isEmpty()
                && IntStream.range(0, line.length())
                        .allMatch(at -> line.urlAt(at) != null
                                || " \n|·•".indexOf(line.plain().charAt(at)) >= 0);
    }

    private static boolean leadsToChange(@Nullable String url) {
        RepoLink link = RepoLink.parse(url);
        return link != null && (link.number() >= 0 || link.page().equals("commit"));
    }
}
