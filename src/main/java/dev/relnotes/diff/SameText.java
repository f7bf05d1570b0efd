package dev.relnotes.diff;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes keys by which two entries are compared, so that "Fixed the pump." and "fix pump" count as the same text. */
public final class SameText {
    private static final Map<String, String> IRREGULAR = Map.of(
            "made", "make", "built", "build", "kept", "keep", "got", "get", "took", "take", "wrote", "write", "rewrote",
            "rewrite", "ran", "run", "sent", "send", "gave", "give");

    /**
     * Matches "a", "an" or "the" before another word, which is ignored when entries are compared. The "A" that ends
     * "Option A" is a name, and does not match.
     */
    private static final Pattern ARTICLE = Pattern.compile("(?<![^ ])(?:an?|the) ");

    /**
     * Matches one word when entries' texts are compared. Signs that change a word's meaning are part of it, as in
     * "1.5", "-1", "<3", "c++" and "!=".
     */
    private static final Pattern WORD =
            Pattern.compile("(?:[\\p{L}\\p{Nd}<>+_]++|(?<=\\d)\\.(?=\\d)|(?<![\\p{L}\\d])-(?=\\d)|!(?==))++");

    private SameText() {}

    /**
     * Returns a key for comparing entries' texts, which ignores letter case, punctuation, articles and the tense of the
     * opening verb.
     */
    public static String key(String text) {
        StringBuilder key = new StringBuilder();
        Matcher word =
                WORD.matcher(ARTICLE.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(""));
        while (word.find()) {
            key.append(key.isEmpty() ? stem(word.group()) : word.group()).append(' ');
        }
        return key.isEmpty() ? text : key.toString();
    }

    /** The numbers of an entry's pull requests. */
    public static List<Integer> numbersOf(Entry entry) {
        return entry.prs().stream().map(Ref::number).toList();
    }

    /** A key that is equal for entries with the same components, in any order and letter case. */
    public static String componentsOf(Entry entry) {
        return entry.components().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    /**
     * Whether one text is the other with some words added. It is false if a word was replaced, since that may be all
     * that tells two changes apart, as in "Drop Python 3.8" and "Drop Python 3.9".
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

    /** Cuts a verb's ending, so that "fix", "fixes", "fixed" and "fixing" are equal. The result need not be a word. */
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
