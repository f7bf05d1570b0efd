package dev.relnotes.diff;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A key that is equal for texts that differ only in case, punctuation, articles and the opening verb's tense. */
public final class SameText {
    private static final Map<String, String> IRREGULAR = Map.of(
            "made", "make", "built", "build", "kept", "keep", "got", "get", "took", "take", "wrote", "write", "rewrote",
            "rewrite", "ran", "run", "sent", "send", "gave", "give");

    private SameText() {}

    public static String key(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        StringBuilder key = new StringBuilder(lower.length());
        int at = 0;
        while (at < lower.length()) {
            int end = at;
            while (end < lower.length() && isWordPart(lower, end)) {
                end++;
            }
            String word = lower.substring(at, end);
            // "Option A" names something; only an article with a word after it can go.
            boolean article = (word.equals("a") || word.equals("an") || word.equals("the"))
                    && lower.startsWith(" ", end)
                    && (at == 0 || lower.charAt(at - 1) == ' ');
            if (!word.isEmpty() && !article) {
                key.append(key.isEmpty() ? stem(word) : word).append(' ');
            }
            at = end + 1;
        }
        return key.isEmpty() ? text : key.toString();
    }

    /**
     * Whether one text is the other with a few words added. A word in the place of another, as in "Drop Python 3.8" and
     * "Drop Python 3.9", may be all that tells two changes apart.
     */
    static boolean mostly(String left, String right) {
        Set<String> first = stems(left);
        Set<String> second = stems(right);
        int fewer = Math.min(first.size(), second.size());
        int more = Math.max(first.size(), second.size());
        first.retainAll(second);
        return first.size() == fewer && fewer * 5 >= more * 2;
    }

    private static Set<String> stems(String text) {
        return Stream.of(key(text).strip().split(" ", -1))
                .map(SameText::stem)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Signs that change a number, a name or a comparison are not punctuation. */
    private static boolean isWordPart(String text, int at) {
        char c = text.charAt(at);
        char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        char before = at > 0 ? text.charAt(at - 1) : ' ';
        boolean inNumber = Character.isDigit(next)
                && (c == '.' && Character.isDigit(before) || c == '-' && !Character.isLetterOrDigit(before));
        return Character.isLetterOrDigit(c) || inNumber || "<>+_".indexOf(c) >= 0 || c == '!' && next == '=';
    }

    /** "fix", "fixes", "fixed" and "fixing" have one stem. It need not be a word. */
    private static String stem(String verb) {
        String stem = IRREGULAR.getOrDefault(verb, verb);
        for (String ending : List.of("ing", "ied", "ies", "ed", "es", "s", "e", "y")) {
            if (stem.endsWith(ending) && stem.length() > ending.length() + 1) {
                stem = stem.substring(0, stem.length() - ending.length());
                break;
            }
        }
        int last = stem.length() - 1;
        boolean doubled =
                last > 0 && stem.charAt(last) == stem.charAt(last - 1) && Character.isLetter(stem.charAt(last));
        return doubled ? stem.substring(0, last) : stem;
    }
}
