package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a release's date when its heading has none, and settles ambiguous dates such as 01/02/2026. */
final class ReleaseDates {
    private static final int MAX_LINE = 60;
    private static final Pattern END_OF_STATEMENT = Pattern.compile("\\n|(?<=\\d\\d)\\. (?=\\p{Lu}\\p{Ll}++ \\p{Ll})");
    private static final Pattern LABEL = Pattern.compile(
            " +(?:(?:release|released|published|date|on|at|(?:mon|tue|wed|thu|fri|sat|sun)\\w*)[- ])* *");

    /**
     * Matches what may follow a release's date on the same line and can be ignored: a time of day, or a field such as
     * ":release-by: Ada".
     */
    private static final Pattern TRIVIA = Pattern.compile(
            "(?i)[\\W\\d]*+(?:[ap]\\.?m\\.? ?)?(?:(?:utc|gmt|[a-z]{1,2}[sd]t)[-+\\d:]*+)?(?:\\s*+:?release-by:.*+)?");

    private static final Pattern ALL_NUMBERS = Pattern.compile("(\\d\\d?)[-./](\\d\\d?)[-./](\\d{4})");
    private static final int MONTHS = 12;

    /** A release's date as found at the start of a paragraph, and whether the paragraph holds nothing but that date. */
    record Stated(Dates.Found date, boolean saysNoMore) {}

    private ReleaseDates() {}

    /** The date in a block such as "Released on May 1, 2026" or ":release-date: 2026-05-01", or else null. */
    static @Nullable Stated statedIn(Block block) {
        String text = block.text().plain();
        String line = END_OF_STATEMENT.split(text, 2)[0];
        if (line.length() > MAX_LINE || block.type() == Block.Type.CODE) {
            return null;
        }
        Dates.Found date = Dates.find(line);
        if (date == null) {
            return null;
        }
        String label = Vocabulary.words(line.substring(0, date.start()));
        // A bullet that starts with a date and has no label such as "Released" is a dated entry, and does not give the
        // release's date.
        if (label.endsWith(" released on ") && !LABEL.matcher(label).matches() && !block.inList()) {
            // "(bugfix release, released on May 1, 2026)" says more than the date, so it is kept.
            return new Stated(date, false);
        }
        if (!LABEL.matcher(label).matches() || (label.isBlank() && !block.standsAlone())) {
            return null;
        }
        return new Stated(date, TRIVIA.matcher(text.substring(date.end())).matches());
    }

    /**
     * Settles whether a date such as 01/02/2026 has the day or the month first, if the changelog's unambiguous dates,
     * such as 25/01/2026, all use the same order.
     */
    static void settleDayAndMonth(List<ReleaseBlocks> releases) {
        List<MatchResult> dates = releases.stream()
                .flatMap(release -> numbersOf(release).stream())
                .toList();
        boolean dayFirst = dates.stream().anyMatch(date -> Integer.parseInt(date.group(1)) > MONTHS);
        boolean monthFirst = dates.stream().anyMatch(date -> Integer.parseInt(date.group(2)) > MONTHS);
        if (dayFirst == monthFirst) {
            return;
        }
        String order = dayFirst ? "$3-$2-$1" : "$3-$1-$2";
        for (ReleaseBlocks release : releases) {
            Dates.Found date = release.date;
            if (date != null && date.iso() == null) {
                String iso = Dates.isoIn(ALL_NUMBERS.matcher(date.text()).replaceFirst(order));
                release.date = new Dates.Found(date.start(), date.end(), date.text(), iso);
            }
        }
    }

    private static Optional<MatchResult> numbersOf(ReleaseBlocks release) {
        return Optional.ofNullable(release.date)
                .flatMap(date -> ALL_NUMBERS.matcher(date.text()).results().findFirst());
    }
}
