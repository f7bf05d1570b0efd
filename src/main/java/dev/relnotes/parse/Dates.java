package dev.relnotes.parse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a date in its usual spellings. */
final class Dates {
    private static final String MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec";
    private static final String MONTH =
            "((?:" + MONTHS.replace(' ', '|') + ")(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?)\\.?";
    private static final String DAY = "(\\d\\d?)(?:st|nd|rd|th)?";
    private static final String YEAR = "((?:19|20)\\d\\d)";
    private static final Pattern DATE = Pattern.compile(
            "(?<![\\w.])(?:"
                    + YEAR + "[-./ ](\\d\\d?)[-./ ](\\d\\d?)(?:[T ]\\d\\d:\\d\\d[\\d:.]*+(?:Z|[-+][\\d:]++| UTC)?)?"
                    + "|(\\d\\d?)[-./](\\d\\d?)[-./]" + YEAR
                    + "|" + DAY + "(?: of)?[-. ]{1,2}" + MONTH + ",?[- ]" + YEAR
                    + "|" + MONTH + " (?:" + DAY + ",? )?" + YEAR
                    + "|" + YEAR + "[- ]" + MONTH + "[- ]" + DAY
                    + ")(?!\\w|\\.\\d)",
            Pattern.CASE_INSENSITIVE);
    private static final int MONTHS_A_YEAR = 12;

    /** @param iso null unless day, month and year are certain */
    record Found(int start, int end, String text, @Nullable String iso) {}

    private Dates() {}

    /** The last date in the text, since a version such as 2024.05.1 comes before its date. */
    static @Nullable Found find(String text) {
        Found last = null;
        if (hasYear(text)) {
            Matcher match = DATE.matcher(text);
            while (match.find()) {
                last = new Found(match.start(), match.end(), match.group(), iso(match));
            }
        }
        return last;
    }

    private static boolean hasYear(String text) {
        int digits = 0;
        for (int i = 0; i < text.length() && digits < 4; i++) {
            digits = Character.isDigit(text.charAt(i)) ? digits + 1 : 0;
        }
        return digits == 4;
    }

    private static @Nullable String iso(Matcher match) {
        if (match.group(1) != null) {
            return iso(match.group(1), match.group(2), match.group(3));
        }
        if (match.group(4) != null) {
            int first = Integer.parseInt(match.group(4));
            int second = Integer.parseInt(match.group(5));
            // 01/02/2024 is January to some and February to others.
            return first > MONTHS_A_YEAR || first == second
                    ? iso(match.group(6), match.group(5), match.group(4))
                    : second > MONTHS_A_YEAR ? iso(match.group(6), match.group(4), match.group(5)) : null;
        }
        if (match.group(7) != null) {
            return iso(match.group(9), match.group(8), match.group(7));
        }
        if (match.group(10) != null) {
            return match.group(11) == null ? null : iso(match.group(12), match.group(10), match.group(11));
        }
        return iso(match.group(13), match.group(14), match.group(15));
    }

    private static @Nullable String iso(String year, String month, String day) {
        int monthNumber = Character.isDigit(month.charAt(0))
                ? Integer.parseInt(month)
                : MONTHS.indexOf(month.substring(0, 3).toLowerCase(Locale.ROOT)) / 4 + 1;
        try {
            return LocalDate.of(Integer.parseInt(year), monthNumber, Integer.parseInt(day))
                    .toString();
        } catch (DateTimeException e) {
            return null;
        }
    }
}
