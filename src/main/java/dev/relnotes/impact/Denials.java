package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises words that deny a phrase, as "no" does in "There are no breaking changes". */
final class Denials {
    private static final int MAX_LENGTH = 160;
    private static final String NOT =
            "(?:\\b(?:no(?! longer)|not|non|none of|without|never|neither|nor|zero|nothing|fewer"
                    + "|avoid\\w*|prevent\\w*|free of)|n['’]t)";
    private static final String WORD_OF_SAME_CLAUSE = "(?:(?!(?:but|and|so|which|is|that|this)\\b)[\\w§/'’-]++ )";
    private static final Pattern NEGATED_BEFORE = compileAny(
            NOT + "[ -]" + WORD_OF_SAME_CLAUSE + "{0,5}$",
            "(?:not|n['’]t) (?:expect|consider|believe|think) (?:this|it|that) (?:[\\w-]++ ){0,4}$");
    private static final Pattern NEGATED_AFTER =
            Pattern.compile("(?: changes?)?\\W{0,3}+(?:none|no|n/a|nothing|false)\\W*+");
    private static final Pattern EXCEPTION =
            Pattern.compile(anyWord("except|other than|apart from|aside from|besides|exception of"));

    private static final String THERE_ARE =
            "(?:there (?:are|is|were) |this (?:release|version) (?:has|contains|includes|introduces|requires) )?";
    private static final String NO_CHANGES =
            "no (?:[\\w-]++ ){0,4}?(?:changes?|notes?|actions?|steps|fixes|deprecations|removals|issues|updates)\\b";
    private static final String NOTHING_TO_REPORT = anyOf(
            "there are none|this \\w++ is (?:fully )?backwards?[ -]compatible|no known vulnerabilities",
            "(?:none|n/a|nothing)\\b(?: (?:yet|known|(?:in|for) this \\w++))?",
            THERE_ARE + NO_CHANGES + "(?:[^.,;:]|\\.\\d)*+");
    private static final Pattern ONLY_DENIAL = Pattern.compile("\\(?" + NOTHING_TO_REPORT + "[^\\p{L}\\d]*+");
    private static final Pattern RESERVATION =
            Pattern.compile(anyWord("except|unless|but|other than|apart|aside|besides|if"));

    private Denials() {}

    /**
     * Whether a lower-case sentence negates the phrase between the offsets {@code start} and {@code end}, as "there are
     * no breaking changes" negates "breaking changes".
     */
    static boolean deny(String sentence, int start, int end) {
        String before = sentence.substring(Math.max(0, start - MAX_LENGTH), start);
        boolean negatedBefore = NEGATED_BEFORE.matcher(before).find()
                && !EXCEPTION.matcher(sentence).find();
        return negatedBefore || NEGATED_AFTER.matcher(sentence.substring(end)).matches();
    }

    /** Whether the whole text says only that there is nothing to report: "There are no upgrade notes for v2.0." */
    static boolean isOnlyDenial(String text) {
        if (text.length() > MAX_LENGTH) {
            return false;
        }
        String lower = text.toLowerCase(Locale.ROOT).replace('\n', ' ');
        return ONLY_DENIAL.matcher(lower).matches()
                && !RESERVATION.matcher(lower).find();
    }
}
