package dev.relnotes.parse.words;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds dates in text, written in any of the usual ways, such as "2026-05-21" or "21 May 2026". */
public final class Dates {
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String MONTH_NAME =
            "(?<month>" + String.join("|", MONTHS) + ")(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?";
    private static final String MONTH = "(?<month>\\d\\d?)";
    private static final String DAY = "(?<day>\\d\\d?)";
    private static final String NTH_DAY = DAY + "(?:st|nd|rd|th)?";
    private static final String YEAR = "(?<year>(?:19|20)\\d\\d)";
    private static final Pattern ANY_YEAR = Pattern.compile(YEAR);
    private static final String TIME = "(?:[T ]\\d\\d:\\d\\d[\\d:.]*+(?:Z|[-+][\\d:]++| UTC)?)?";

    /**
     * A way to write a date.
     *
     * @param ordered whether the spelling shows which number is the day
     */
    record Spelling(String example, Pattern pattern, boolean ordered) {
        Spelling(String example, String regex, boolean ordered) {
            this(example, Pattern.compile("(?<![\\w.])" + regex + "(?!\\w|\\.\\d)", Pattern.CASE_INSENSITIVE), ordered);
        }
    }

    /**
     * The ways to write a date that are recognised. Each has an example that spells 21 May 2026, which a test checks.
     */
    static final List<Spelling> SPELLINGS = List.of(
            new Spelling("2026-05-21T10:00:00Z", YEAR + "[-./ ]" + MONTH + "[-./ ]" + DAY + TIME, true),
            new Spelling("20260521", "(?<![^ (\\[])" + YEAR + "(?<month>0[1-9]|1[0-2])(?<day>[0-3]\\d)(?!-\\w)", true),
            new Spelling("21/05/2026", DAY + "[-./]" + MONTH + "[-./]" + YEAR, false),
            new Spelling("21st of May, 2026", NTH_DAY + "(?: of)?[-. ]{1,2}" + MONTH_NAME + ",?[- ]" + YEAR, true),
            new Spelling("May 21, 2026", MONTH_NAME + ",? (?:" + NTH_DAY + "(?:, ?| ))?" + YEAR, true),
            new Spelling(
                    "May 21 10:00:00 UTC 2026",
                    MONTH_NAME + " ++" + DAY + " \\d\\d:[\\d:]++ (?:[-+\\w]{3,5} )?" + YEAR,
                    true),
            new Spelling("2026-May-21", YEAR + "[- ]" + MONTH_NAME + "[- ]" + NTH_DAY, true));

    /** A date and its place in a text. {@code iso} is null unless the day, the month and the year are all certain. */
    public record Found(
            int start, int end, String text, @Nullable String iso) {}

    private Dates() {}

    /**
     * Returns the last date in the text, or null. The last one is chosen because a version that looks like a date, such
     * as 2024.05.1, comes before the real date in a heading.
     */
    public static @Nullable Found find(String text) {
        if (!ANY_YEAR.matcher(text).find()) {
            return null;
        }
        List<Found> all = new ArrayList<>(1);
        for (Spelling spelling : SPELLINGS) {
            Matcher match = spelling.pattern.matcher(text);
            while (match.find()) {
                all.add(new Found(match.start(), match.end(), match.group(), iso(match, spelling)));
            }
        }
        all.sort(Comparator.comparingInt(Found::start));
        Found last = null;
        for (Found found : all) {
            // A date that overlaps an earlier match is ignored, as "May 2026" is inside "21 May 2026".
            if (last == null || found.start >= last.end) {
                last = found;
            }
        }
        return last;
    }

    /** The last date in the text as YYYY-MM-DD, or null if there is no text or no certain date in it. */
    public static @Nullable String isoIn(@Nullable String text) {
        return Optional.ofNullable(text).map(Dates::find).map(Found::iso).orElse(null);
    }

    private static @Nullable String iso(Matcher match, Spelling spelling) {
        if (match.group("day") == null) {
            return null;
        }
        int year = Integer.parseInt(match.group("year"));
        String name = match.group("month").toLowerCase(Locale.ROOT);
        int month = MONTHS.contains(name) ? MONTHS.indexOf(name) + 1 : Integer.parseInt(name);
        int day = Integer.parseInt(match.group("day"));
        String asWritten = iso(year, month, day);
        if (spelling.ordered || day == month) {
            return asWritten;
        }
        String swapped = iso(year, day, month);
        if (asWritten == null) {
            return swapped;
        }
        // A date is left unknown if it is valid both with the day first and with the month first, as 01/02/2024 is.
        return swapped == null ? asWritten : null;
    }

    private static @Nullable String iso(int year, int month, int day) {
        try {
            return LocalDate.of(year, month, day).toString();
        } catch (DateTimeException e) {
            return null;
        }
    }
}
