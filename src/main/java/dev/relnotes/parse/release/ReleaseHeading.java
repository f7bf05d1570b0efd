package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.Emoji;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line that could start a release.
 *
 * @param version null if it has a date alone
 * @param product the name in front of the version, in lower case; empty if there is none
 * @param worded whether other words than a date follow the version
 * @param mistyped what was written, if the version had to be mended
 */
public record ReleaseHeading(
        @Nullable Version version,
        @Nullable String tag,
        String product,
        boolean worded,
        Dates.@Nullable Found date,
        boolean yanked,
        @Nullable String mistyped) {
    private static final int MAX_LENGTH = 200;
    private static final int MAX_PRODUCT_WORDS = 4;
    private static final String WRAPPING = "[]()*_`\"':,";
    private static final Set<String> GENERIC = Set.of(
            "release",
            "releases",
            "version",
            "notes",
            "changelog",
            "changes",
            "what's",
            "what’s",
            "new",
            "tag",
            "-",
            "–",
            "/",
            "");
    /** "Upgrading to 1.2" and "Downloads for v1.2" speak of a version without starting it. */
    private static final Set<String> PREPOSITIONS = Set.of(
            "since", "for", "to", "from", "of", "in", "with", "before", "after", "on", "at", "and", "or", "than",
            "until");

    private static final Set<String> UNRELEASED = Set.of(
            " unreleased ",
            " unreleased changes ",
            " main unreleased ",
            " master unreleased ",
            " next ",
            " next release ",
            " upcoming ",
            " upcoming release ",
            " unreleased tbd ",
            " not released ",
            " head ");

    /** A heading that has a version and nothing else. */
    public static ReleaseHeading of(Version version) {
        return new ReleaseHeading(version, null, "", false, null, false, null);
    }

    public static @Nullable ReleaseHeading parse(String line) {
        if (line.length() > MAX_LENGTH) {
            return null;
        }
        if (!hasDigit(line)) {
            boolean unreleased = UNRELEASED.contains(Vocabulary.meaning(line).words());
            return unreleased ? of(Version.UNRELEASED) : null;
        }
        String text = Emoji.without(line);
        Dates.Found date = Dates.find(text);
        if (date == null) {
            return inWords(text, null);
        }
        String undated = text.substring(0, date.start()) + " " + text.substring(date.end());
        ReleaseHeading heading = inWords(undated, date);
        if (heading != null) {
            return heading;
        }
        Version calendar = Version.parse(date.text());
        String words = Vocabulary.words(undated);
        if (calendar != null && calendar.size() > 1) {
            return inWords(text, null);
        }
        boolean unreleased = UNRELEASED.contains(words);
        return unreleased || GENERIC.contains(words.strip())
                ? new ReleaseHeading(unreleased ? Version.UNRELEASED : null, null, "", false, date, false, null)
                : null;
    }

    private static @Nullable ReleaseHeading inWords(String text, Dates.@Nullable Found date) {
        List<String> product = new ArrayList<>();
        String before = "";
        int at = 0;
        while (at < text.length() && product.size() <= MAX_PRODUCT_WORDS) {
            int end = text.indexOf(' ', at) < 0 ? text.length() : text.indexOf(' ', at);
            String word = unwrapped(text.substring(at, end));
            boolean mendable = date != null && at == 0;
            String mended = mendable ? word.replace(';', '.').replace(',', '.') : word;
            Version version = versionOf(mended, date != null && product.isEmpty());
            if (version != null) {
                String prefix =
                        mended.substring(0, mended.length() - version.toString().length());
                String name = (String.join(" ", product) + " " + prefix.toLowerCase(Locale.ROOT)).strip();
                String rest = text.substring(end).strip().toLowerCase(Locale.ROOT);
                return !Collections.disjoint(PREPOSITIONS, product) || !name.isEmpty() && !mayFollowProduct(rest)
                        ? null
                        : new ReleaseHeading(
                                version,
                                prefix.isEmpty() ? null : mended,
                                name,
                                startsWithWord(rest),
                                date,
                                rest.contains("yanked"),
                                mended.equals(word) ? null : word);
            }
            String lower = word.toLowerCase(Locale.ROOT);
            boolean linking =
                    GENERIC.contains(before) && !before.isEmpty() && (lower.equals("for") || lower.equals("in"));
            if (!GENERIC.contains(lower) && !linking) {
                product.add(lower);
            }
            before = linking ? "" : lower;
            at = end + 1;
        }
        return null;
    }

    private static @Nullable Version versionOf(String word, boolean dated) {
        Version version = word.contains(":") || !hasDigit(word) ? null : Version.inTag(word);
        if (version == null || version.size() > 1) {
            return version;
        }
        boolean lone = version.toString().equals(word) && Spelled.digitsEnd(word, 1) == word.length();
        return lone && dated ? version : null;
    }

    private static boolean mayFollowProduct(String rest) {
        return !startsWithWord(rest)
                || rest.startsWith("release")
                || rest.startsWith("change")
                || rest.startsWith("lts");
    }

    private static boolean startsWithWord(String rest) {
        return !rest.isEmpty() && Character.isLetter(rest.charAt(0));
    }

    private static String unwrapped(String word) {
        int start = 0;
        while (start < word.length() && WRAPPING.indexOf(word.charAt(start)) >= 0) {
            start++;
        }
        int end = start;
        while (end < word.length() && "])(".indexOf(word.charAt(end)) < 0) {
            end++;
        }
        while (end > start && (WRAPPING + "./").indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        return word.substring(start, end);
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= '0' && text.charAt(i) <= '9') {
                return true;
            }
        }
        return false;
    }

    /** Whether it only says again which release this is: "1.3.0" under "v1.3.0", or "Rocket v1.3 Release Notes". */
    boolean repeats(@Nullable Version current) {
        return version != null
                && current != null
                && (version.equals(current)
                        || version.size() == 2
                                && version.sameMinor(current)
                                && date == null
                                && (worded || !product.isEmpty()));
    }
}
