package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.Emoji;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the headings that name a version in an upgrade guide, such as "To 2.0.0" or "From chart versions &lt; 1.4".
 * These headings always start a release, whereas "Upgrading to Go 1.22" may be about another product.
 */
public final class GuideHeadings {
    private static final int MAX_LENGTH = 200;
    private static final String MARK = "(?i)(?:\\W*+(?:breaking(?: changes?)?|important)\\W++)?";
    private static final String VERB = MARK + "(?:(?:how to )?(?:upgrad|migrat|updat)\\w*+(?: notes| guide)?:? )?";
    private static final String NOUNS = "(?:(?:the|this|of|helm chart|charts?|module|major|versions?|releases?) )*+";
    private static final String FROM = "(?:" + NOUNS + "from )";

    /** Matches what joins two versions. A dash does not if a date follows it, as in "1.2.0 - 2026.05.01". */
    private static final String TO = "(?:to|-+>|→|=>|[-–](?! [\\d.]*\\d{4})) ";

    private static final String SIGN = "(?:[<>=≥]{1,2} ?)?";

    /**
     * Matches the version in an upgrade guide's heading. A single number counts only as "v3" or "version 3", so that
     * "To 3 replicas" names no version.
     */
    private static final String NUMBERS = "(?:v\\d++|(?<=version )\\d++|\\d++(?=\\.[\\dx*]))(?:\\.(?:\\d++|[x*]))*+";

    private static final String VERSION = NUMBERS + "(?:-?(?:alpha|beta|rc)[\\dx.]*+)?";
    private static final String OLD = NOUNS + "(?<old>" + VERSION + ")";
    private static final String NEW = "(?<new>" + VERSION + ")(?!\\w|\\.\\d).*+";

    /** Matches an upgrade guide's heading that names both the old and the new version, such as "From 81.x to 82.x". */
    private static final Pattern BOTH =
            Pattern.compile(VERB + FROM + "?" + SIGN + OLD + "\\+? " + NOUNS + TO + NOUNS + SIGN + NEW);

    /**
     * Matches an upgrade guide's heading that names the version in which something changed: "To 2.0.0", "From chart
     * versions &lt; 2.0.0", "Version &gt;= 2.0.0" or "From 2.0.0 onwards".
     */
    private static final Pattern TARGET = Pattern.compile(VERB + "(?:" + NOUNS + "to " + NOUNS + SIGN
            + "|" + FROM + "?" + NOUNS + "(?:<|>=|≥) ?"
            + "|" + FROM + NOUNS + "(?:before|below|prior to|older than) "
            + "|" + FROM + NOUNS + "(?=\\S+\\+$|\\S++ (?:onwards?|on\\b|and (?:above|later)))" + ")" + NEW);

    /**
     * Matches an upgrade guide's heading that names only the old version, such as "Upgrading from 1.x". The section is
     * about the version that follows, here 2.0.
     */
    private static final Pattern ORIGIN =
            Pattern.compile(VERB + FROM + NOUNS + "(?:<= ?)?" + OLD + "(?: (?:or|and) (?:earlier|older|below))?:?");

    /**
     * Matches a heading with a product and an old version, such as "Upgrade from Rocket 1.4". The product may be some
     * other software, so the heading does not always start a release.
     */
    private static final Pattern NAMED_ORIGIN = Pattern.compile("(?i)upgrad\\w++ from \\p{L}++ " + OLD);

    /** Matches the title of an upgrade guide for one version, such as "Rocket 5.0 Migration Guide". */
    private static final Pattern TITLE =
            Pattern.compile("(?i)(?:[^\\s\\d]++ ){0,5}?(?<new>" + VERSION + ") (?:upgrade|migration) guide");

    /**
     * Matches a Helm chart's upgrade heading such as "Upgrading to Rocket 2.1 (chart version 3.0.0)". The release is
     * the chart's version, 3.0.0, and not the application's.
     */
    private static final Pattern CHART = Pattern.compile("(?i)upgrading to .*\\bchart (?:version )?" + NEW);

    private static final Pattern ANY_VERSION = Pattern.compile("(?<![\\w.])" + NUMBERS + "(?![\\w.])");
    private static final Pattern SAME_PRODUCT = Pattern.compile("(\\p{L}++) (\\d++) to \\1 (\\d++)");

    /** The words with which a heading can speak of an upgrade between versions without naming any topic. */
    private static final Pattern ONLY_DIRECTIONS = Pattern.compile("(?i)(?:\\W++|(?:upgrad\\w++|migrat\\w++|when|before"
            + "|from|to|past|after|or|and|later|earlier|older|newer|above|below"
            + "|what|changed|in|chart|versions?)\\b)++");

    private static final Pattern DIRECTION = Pattern.compile("(?i)upgrad|migrat|\\bto\\b|changed");
    private static final Pattern LEAVES = Pattern.compile("(?i)\\b(?:from|past|after)\\b(?!.*\\bto\\b)");

    private GuideHeadings() {}

    /**
     * Reads the version in a heading as upgrade guides write it, such as "From 1.x to 2.x", or as changelogs do.
     * Returns null if the heading has no version.
     */
    public static @Nullable ReleaseHeading read(String heading) {
        if (heading.length() > MAX_LENGTH) {
            return null;
        }
        String text =
                Emoji.without(heading.replaceAll("[➡⮕➔]|:arrow_right:", "→")).strip();
        Matcher both = BOTH.matcher(text);
        if (both.matches()) {
            return section(Series.start(both.group("new")), both.group("old"), text);
        }
        for (Pattern form : List.of(TARGET, CHART)) {
            Matcher target = form.matcher(text);
            if (target.matches()) {
                return section(Series.start(target.group("new")), null, text);
            }
        }
        Matcher origin = ORIGIN.matcher(text);
        if (origin.matches()) {
            return section(Series.next(origin.group("old")), origin.group("old"), text);
        }
        Matcher named = NAMED_ORIGIN.matcher(text);
        if (named.matches()) {
            return ReleaseHeading.of(Series.next(named.group("old")), Wording.UPGRADE, named.group("old"), null);
        }
        Matcher title = TITLE.matcher(text);
        if (title.matches()) {
            return ReleaseHeading.of(Series.start(title.group("new")), Wording.UPGRADE, null, null);
        }
        ReleaseHeading usual = ReleaseHeading.parse(heading);
        if (usual != null && usual.wording() == Wording.UPGRADE) {
            return usual;
        }
        return inOtherWords(text).orElse(usual);
    }

    /**
     * Reads any other heading that has only versions and words of direction, such as "When upgrading to 1.5 or later"
     * or "From 1.x or 2.x to 3.x". It is about its highest version, or the next if it only names one that is left.
     * Below another release's heading, such a heading is usually only a section of that release.
     */
    private static Optional<ReleaseHeading> inOtherWords(String heading) {
        String text = SAME_PRODUCT.matcher(heading).replaceFirst("v$2 to v$3").replaceAll("\\.[yz]\\b", ".x");
        String words = ANY_VERSION.matcher(text).replaceAll("");
        if (!ONLY_DIRECTIONS.matcher(words).matches()
                || !DIRECTION.matcher(words).find()) {
            return Optional.empty();
        }
        List<String> names =
                ANY_VERSION.matcher(text).results().map(MatchResult::group).toList();
        boolean onlyOrigin = names.size() == 1 && LEAVES.matcher(words).find();
        return names.stream()
                .flatMap(name -> Stream.ofNullable(onlyOrigin ? Series.next(name) : Series.start(name)))
                .max(Comparator.naturalOrder())
                .map(version -> ReleaseHeading.of(version, Wording.UPGRADE, null, null));
    }

    private static @Nullable ReleaseHeading section(@Nullable Version version, @Nullable String previous, String text) {
        if (version == null) {
            return null;
        }
        return ReleaseHeading.of(version, Wording.GUIDE, Series.ifBelow(previous, version), Dates.find(text));
    }
}
