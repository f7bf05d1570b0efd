package dev.relnotes.impact;

import java.util.Locale;

/** Words that take back a phrase such as "breaking change". */
final class Denials {
    private static final int MAX_LENGTH = 160;
    private static final LazyPattern NEGATION = new LazyPattern(
            "(?:\\b(?:no(?! longer)|not|non|none of|without|never|neither|nor|zero|nothing|avoid\\w*|prevent\\w*|free of)|n['’]t)"
                    + "[ -](?:(?!but\\b|and\\b|so\\b|which\\b|is\\b|that\\b|this\\b)[\\w§/'’-]++ ){0,5}$");
    private static final LazyPattern NEGATED_AFTER =
            new LazyPattern("^(?: changes?)?\\W{0,3}+(?:none|no|n/a|nothing|false)\\W*+$");
    private static final LazyPattern ONLY_DENIAL = new LazyPattern(
            "\\(?(?:there are none|this \\w++ is (?:fully )?backwards?[ -]compatible|no known vulnerabilities|(?:none|n/a|nothing)\\b(?: (?:yet|known|(?:in|for) this \\w++))?|(?:there (?:are|is|were) |this (?:release|version) (?:has|contains|includes|introduces|requires) )?"
                    + "no (?:[\\w-]++ ){0,4}?(?:changes?|notes?|actions?|steps|fixes|deprecations|removals|issues|updates)\\b(?:[^.,;:]|\\.\\d)*+)[^\\p{L}\\d]*+");

    private static final LazyPattern EXCEPTION =
            new LazyPattern("\\b(?:except|other than|apart from|aside from|besides|exception of)\\b");
    private static final LazyPattern DOUBT =
            new LazyPattern("(?:not|n['’]t) (?:expect|consider|believe|think) (?:this|it|that) (?:[\\w-]++ ){0,4}$");

    private Denials() {}

    /** Whether the words round a phrase, in a sentence in lower case, deny it. */
    static boolean deny(String sentence, int start, int end) {
        String before = sentence.substring(Math.max(0, start - MAX_LENGTH), start);
        return (NEGATION.occursIn(before) || DOUBT.occursIn(before)) && !EXCEPTION.occursIn(sentence)
                || NEGATED_AFTER.occursIn(sentence.substring(end));
    }

    /** "There are no urgent upgrade notes for v2.0." */
    static boolean isOnlyDenial(String text) {
        String lower = text.length() > MAX_LENGTH
                        || !text.regionMatches(true, 0, "n", 0, 1) && !text.startsWith("Th") && !text.startsWith("(")
                ? ""
                : text.toLowerCase(Locale.ROOT);
        return !lower.isEmpty()
                && ONLY_DENIAL.matcher(lower.replace('\n', ' ')).matches()
                && !lower.matches("(?s).*\\b(?:except|unless|but|other than|apart|aside|besides|if)\\b.*");
    }
}
