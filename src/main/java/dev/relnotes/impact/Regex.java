package dev.relnotes.impact;

import java.util.regex.Pattern;

/** Joins alternatives, so that a long regular expression can be written as a list with one wording on each line. */
final class Regex {
    private Regex() {}

    static String anyOf(String... alternatives) {
        return "(?:" + String.join("|", alternatives) + ")";
    }

    /** Like {@link #anyOf}, but matches only whole words: "tag" is not found in "stage". */
    static String anyWord(String... alternatives) {
        return "\\b" + anyOf(alternatives) + "\\b";
    }

    static Pattern compileAny(String... alternatives) {
        return Pattern.compile(String.join("|", alternatives));
    }
}
