package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.Emoji;
import dev.relnotes.parse.words.Spelled;
import dev.relnotes.parse.words.Vocabulary;
import dev.relnotes.parse.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the version, product name and date in a line that may be a release's heading. {@link ReleaseBoundary} decides
 * whether the line really starts a release.
 */
final class ReleaseHeadingReader {
    private static final int MAX_LENGTH = 200;
    private static final int MAX_PRODUCT_WORDS = 4;
    private static final int MAX_REMARK = 25;

    /** Words that add nothing to a version and its date, such as "final", "released on" or "Monday". */
    private static final Pattern FILLER =
            Pattern.compile("(?:(?:ga|final|stable|released?|notes|on|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*+"
                    + "|[\\d:]++(?: [a-z]{3,4})?)[,?: ]*+){1,6}");

    private static final Pattern SINCE = Pattern.compile("(?i)changes since (\\S+?):?");
    private static final String SIGNS = "\\[\\]()*_`\"':;,=<>~#?";
    private static final Pattern WRAPPING = Pattern.compile("^[" + SIGNS + "]++|[" + SIGNS + "./!]*(?:[])(].*)?$");

    /** Words in a release's heading that are not the name of a product, such as "Release" in "Release 1.2". */
    private static final Set<String> GENERIC = Words.set(
            "release releases released version versions ver ver. notes changelog changes change log what's what’s new"
                    + " tag news noteworthy major significant notable user-visible overview summary history announcing"
                    + " the - -- – — / | ·");

    /**
     * Prepositions that are not part of the product's name in a release's heading, such as "with" in "Changes with Kiln
     * 1.0".
     */
    private static final Set<String> LINKS = Words.set("for in with of");

    /**
     * Prepositions after which a heading's version is only mentioned. For example, "Downloads for v1.2" starts no
     * release.
     */
    private static final Set<String> PREPOSITIONS =
            Words.set("since for to from of in with before after on at or than until between as");

    private static final Pattern AFTER_PRODUCT =
            Pattern.compile("release|change|lts|series|ga\\b|final|stable|is (?:now )?(?:released|out|available)");
    private static final Pattern UNRELEASED = Pattern.compile(" (?:(?:main|master|next|version|current|changes) )*"
            + "(?:unreleased|not (?:yet )?released|next|upcoming|head|tbd(?= tbd)|in development|development version)"
            + "(?: (?:breaking|changes?|release|version|tbd|tba|releasedate|date|yyyy-mm-dd|x+|main|master))* ");
    private static final Pattern PENDING = Pattern.compile(
            "(?i)\\b(?:tb[acd]|unreleased|not (?:yet )?released|to be released|releasedate|in development"
                    + "|upcoming|pending)\\b"
                    + "|(?:20\\d\\d|yyyy|\\?{4}|x{4})-(?:xx|mm|\\?\\?)-(?:xx|dd|\\?\\?)");

    /**
     * Matches the word by which a heading says that its release was withdrawn, as in "1.2.0 [YANKED]". It does not
     * match "replaces yanked 1.1.0".
     */
    private static final Pattern YANKED =
            Pattern.compile("(?:^|[\\[(*_,:-]) *+(?:yanked|retracted|withdrawn)\\b(?! v?\\d)");

    /** Matches words whose date is not the release's, as in "supported until May 2027" or "yanked on 2026-02-03". */
    private static final Pattern LATER_EVENT =
            Pattern.compile("(?i)\\b(?:until|(?:yanked|retracted|withdrawn) .{0,30}?\\bon)\\b");

    private static final Pattern SPACED_STAGE = Pattern.compile(
            "(?i)(\\d\\.\\d++) (?:(alpha|beta|rc|preview|milestone)|release candidate) ?(\\d\\d?)(?![\\w./-])");
    private static final Pattern FILE_NAME =
            Pattern.compile("\\.(?:md|txt|rst|adoc|html?|gz|tgz|zip|xz|bz2|jar|exe|ya?ml|json)$");
    private static final String NUMBER = "[`(\\[]?[\\w.-]*?(v?\\d++(?:\\.\\d++|\\.x)*+(?:-?[a-z]++[\\d.]*+)?)[`)\\]+]?";
    private static final String NAME = "(?:[\\p{L}<>=][^\\s\\d]*+ ){0,3}?";
    private static final Pattern TRANSITION = Pattern.compile(
            "(?i)(?<lead>\\D*?)(?<!\\S)" + NUMBER + " (?<joint>to|and|->|→|=>) " + NAME + NUMBER + "(?![\\w.])\\D*+");
    private static final Pattern UPGRADE_TO =
            Pattern.compile("(?i)(?:how to )?(?:upgrad|migrat|updating)\\w*+(?: notes| guide)?:? " + NAME
                    + "(?:to|for) " + NAME + NUMBER + "(?![\\w.])\\D*+");
    private static final Pattern UPGRADE_LEAD =
            Pattern.compile("(?i)(?:.*(?:upgrad|migrat|updating).*|from |versions? |)");

    private ReleaseHeadingReader() {}

    static @Nullable ReleaseHeading read(String line) {
        if (line.length() > MAX_LENGTH) {
            return null;
        }
        if (line.chars().noneMatch(Character::isDigit)) {
            boolean unreleased =
                    UNRELEASED.matcher(Vocabulary.meaning(line).words()).matches();
            return unreleased ? ReleaseHeading.of(Version.UNRELEASED) : null;
        }
        String text = tidied(line);
        Dates.Found date = Dates.find(LATER_EVENT.split(text, 2)[0]);
        if (date == null) {
            return versioned(text, null);
        }
        String undated = (text.substring(0, date.start()) + " " + text.substring(date.end())).strip();
        ReleaseHeading heading = versioned(undated, date);
        if (heading != null) {
            return heading;
        }
        Version calendar = Version.parse(date.text());
        if (calendar != null && (calendar.size() > 1 || date.text().matches("\\d++"))) {
            return versioned(text, null);
        }
        String words = Vocabulary.words(undated);
        if (UNRELEASED.matcher(words).matches()) {
            return ReleaseHeading.of(Version.UNRELEASED, Wording.NONE, null, date);
        }
        boolean onlyDate = words.isBlank() || GENERIC.contains(words.strip());
        return onlyDate ? ReleaseHeading.of(null, Wording.NONE, null, date) : null;
    }

    /** Prepares a heading for reading its version: it drops emoji, and turns "7.2 RC3" into "7.2-RC3". */
    private static String tidied(String line) {

        return SPACED_STAGE
                .matcher(Emoji.without(line))
                .replaceAll(stage ->
                        stage.group(1) + "-" + Objects.requireNonNullElse(stage.group(2), "rc") + stage.group(3));
    }

    private static @Nullable ReleaseHeading versioned(String text, Dates.@Nullable Found date) {
        ReleaseHeading transition = transition(text, date);
        return transition == null ? inWords(Series.resolvedIn(text), date) : transition;
    }

    /**
     * Reads "Changes between A and B", "Upgrading from A to B", "A → B" and "Upgrade to B" as headings of release B.
     */
    private static @Nullable ReleaseHeading transition(String text, Dates.@Nullable Found date) {
        Matcher both = TRANSITION.matcher(text);
        if (both.matches()) {
            String lead = both.group("lead").toLowerCase(Locale.ROOT);
            boolean joinedByAnd = both.group("joint").equalsIgnoreCase("and");
            boolean changes = lead.contains(joinedByAnd ? "between" : "changes");
            boolean upgrade = !joinedByAnd && UPGRADE_LEAD.matcher(lead).matches();
            Version from = Series.start(both.group(2));
            Version to = Series.start(both.group(4));
            if ((changes || upgrade) && from != null && to != null && Math.max(from.size(), to.size()) > 1) {
                String previous = Series.ifBelow(both.group(2), to);
                return ReleaseHeading.of(to, changes ? Wording.NONE : Wording.UPGRADE, previous, date);
            }
        }
        Matcher target = UPGRADE_TO.matcher(text);
        if (!target.matches()) {
            return null;
        }
        Version to = Series.start(target.group(1));
        return to == null ? null : ReleaseHeading.of(to, Wording.UPGRADE, null, date);
    }

    private static @Nullable ReleaseHeading inWords(String text, Dates.@Nullable Found date) {
        List<String> product = new ArrayList<>();
        String before = "";
        for (int at = 0, end; at < text.length() && product.size() <= MAX_PRODUCT_WORDS; at = end + 1) {
            end = (text + " ").indexOf(' ', at);
            String written = unwrapped(text.substring(at, end));
            String word = date != null && at == 0 ? written.replace(';', '.').replace(',', '.') : written;
            boolean announced = before.equals("version") || before.equals("release");
            boolean dated = date != null && !text.startsWith("#", at);
            Version version = versionOf(firstOfTwoNames(word), product.isEmpty() && (dated || announced));
            if (version != null) {
                // In a heading such as "1.9.9: small fixes", the few words after the colon are a remark on the release.
                // The colon is kept so that the line is not mistaken for a sentence that starts with a version.
                String rest = (text.startsWith(":", end - 1) && text.length() - end < MAX_REMARK ? ": " : "")
                        + text.substring(end).strip();
                boolean onlyMentioned = !Collections.disjoint(PREPOSITIONS, product);
                return onlyMentioned ? null : found(version, product, word, written, rest, date);
            }
            String lower = word.toLowerCase(Locale.ROOT);
            boolean linking = (GENERIC.contains(before) && !before.equals("released") && LINKS.contains(lower))
                    || (before.equals("changes") && lower.equals("to"));
            if (!lower.isEmpty() && !GENERIC.contains(lower) && !linking) {
                product.add(lower);
            }
            before = linking ? "" : lower;
        }
        return null;
    }

    private static ReleaseHeading found(
            Version version,
            List<String> product,
            String word,
            String written,
            String rest,
            Dates.@Nullable Found date) {
        String tag = firstOfTwoNames(word);
        String prefix = tag.substring(0, tag.length() - version.toString().length());
        String name = (String.join(" ", product) + " " + prefix.toLowerCase(Locale.ROOT)).strip();
        Matcher pending = PENDING.matcher(rest);
        boolean isPending = date == null && pending.find();
        String after = rest.toLowerCase(Locale.ROOT);
        boolean worded =
                !after.isEmpty() && Character.isLetter(after.charAt(0)) && !(isPending && pending.start() == 0);
        boolean aboutOtherThing =
                worded && !name.isEmpty() && !AFTER_PRODUCT.matcher(after).lookingAt();
        Matcher since = SINCE.matcher(rest);
        Wording wording = Wording.NONE;
        if (aboutOtherThing || product.contains("and")) {
            wording = Wording.DOUBTFUL;
        } else if (worded && !FILLER.matcher(after).matches() && !since.matches()) {
            wording = Wording.TRAILING;
        }
        Version whole = Version.parse(tag);
        return new ReleaseHeading(
                Objects.requireNonNullElse(whole, version),
                whole == null ? tag : null,
                whole == null ? name : String.join(" ", product),
                wording,
                since.matches() ? Objects.toString(Version.parse(since.group(1)), null) : null,
                date,
                isPending ? pending.group() : null,
                YANKED.matcher(after).find(),
                word.equals(written) ? null : written);
    }

    /**
     * Returns the first version of a release that has two, so "v1.36.0" for "v1.36.0/v0.130.0". Any other word is
     * returned whole.
     */
    private static String firstOfTwoNames(String word) {
        int slash = word.indexOf('/');
        String first = word.substring(0, Math.max(0, slash));
        return first.contains(".") && Version.parse(first) != null ? first : word;
    }

    /**
     * Returns the version in one word of a heading, or null. A single number such as "7" counts only if {@code vouched}
     * says that the heading has a date, or the word "version" before the number.
     */
    private static @Nullable Version versionOf(String word, boolean vouched) {
        if (word.contains(":") || FILE_NAME.matcher(word).find() || word.chars().noneMatch(Character::isDigit)) {
            return null;
        }
        Version version = Version.inTag(word);
        if (version == null || version.size() > 1) {
            return version;
        }
        boolean lone = version.toString().equals(word) && Spelled.digitsEnd(word, 1) == word.length();
        return lone && vouched ? version : null;
    }

    /** Takes brackets, quotes and closing punctuation off a word, so that "[1.2.0]:" gives "1.2.0". */
    private static String unwrapped(String word) {
        return WRAPPING.matcher(word).replaceAll("");
    }
}
