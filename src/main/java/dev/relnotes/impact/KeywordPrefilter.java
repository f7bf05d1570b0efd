package dev.relnotes.impact;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds, in one pass and in any letter case, which groups of keywords a text has. It spares most texts every regex. */
final class KeywordPrefilter {
    private static final int LETTER_BITS = 5;
    private static final int KEY_LETTERS = 2;

    private record Keyword(char[] start, int group) {
        boolean isAt(char[] text, int at) {
            int same = 0;
            while (same < start.length
                    && at + same < text.length
                    && (start[same] == '_' ? text[at + same] <= ' ' : (text[at + same] | ' ') == start[same])) {
                same++;
            }
            return same == start.length;
        }
    }

    private final Keyword[][] byFirstLetters = new Keyword[1 << KEY_LETTERS * LETTER_BITS][0];

    /**
     * Each group is beginnings of words, of two letters or more, with spaces between them. A sign such as ">=" is a word
     * too, and "do_not" is two words in a row.
     */
    KeywordPrefilter(List<String> groups) {
        for (int group = 0; group < groups.size(); group++) {
            for (String start : groups.get(group).split(" ", -1)) {
                int key = key(start.charAt(0), start.charAt(1));
                Keyword[] keywords = Arrays.copyOf(byFirstLetters[key], byFirstLetters[key].length + 1);
                keywords[keywords.length - 1] = new Keyword(start.toCharArray(), group);
                byFirstLetters[key] = keywords;
            }
        }
    }

    private static int key(char first, char second) {
        int mask = (1 << LETTER_BITS) - 1;
        return (first & mask) << LETTER_BITS | second & mask;
    }

    /** The indexes of the groups that occur. */
    BitSet groupsIn(String text) {
        BitSet found = new BitSet();
        boolean inWord = false;
        char[] chars = text.toCharArray();
        for (int at = 0; at <= chars.length - KEY_LETTERS; at++) {
            boolean letter = (char) ((chars[at] | ' ') - 'a') <= 'z' - 'a';
            if (letter && !inWord || chars[at] == '>') {
                for (Keyword keyword : byFirstLetters[key(chars[at], chars[at + 1])]) {
                    if (keyword.isAt(chars, at)) {
                        found.set(keyword.group);
                    }
                }
            }
            inWord = letter;
        }
        return found;
    }
}
