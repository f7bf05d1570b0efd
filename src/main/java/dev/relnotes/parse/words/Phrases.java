package dev.relnotes.parse.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A set of phrases to look for in a heading, written as one string such as {@code "bug|bugfix*|=ref"}. A "|" separates
 * phrases, "*" stands for any ending of a word, and "=" means that the phrase must be the whole heading. The heading
 * must first be normalised by {@link Vocabulary#words}.
 */
final class Phrases {
    private record Phrase(String spaced, boolean whole) {}

    private final List<Phrase> phrases = new ArrayList<>();

    Phrases(String alternatives) {
        for (String written : Words.split(alternatives, "[|\n]")) {
            String words = " " + written.replace("=", "") + " ";
            phrases.add(new Phrase(words.replace("* ", ""), written.startsWith("=")));
        }
        phrases.sort(Comparator.comparingInt(phrase -> -phrase.spaced.length()));
    }

    boolean occurIn(String words) {
        for (Phrase phrase : phrases) {
            if (phrase.whole ? words.equals(phrase.spaced) : words.contains(phrase.spaced)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Removes the well-known phrases of this set, such as "bugfix", from a heading's words. A hyphenated name such as
     * "bugfix-bot" is left whole.
     */
    String removedFrom(String words) {
        String rest = words;
        for (Phrase phrase : phrases) {
            for (int at = rest.indexOf(phrase.spaced); at >= 0; at = rest.indexOf(phrase.spaced, at)) {
                int end = rest.indexOf(' ', at + phrase.spaced.length() - 1);
                if (rest.lastIndexOf('-', end) >= at + phrase.spaced.length()) {
                    break;
                }
                rest = rest.substring(0, at) + rest.substring(end);
            }
        }
        return rest;
    }
}
