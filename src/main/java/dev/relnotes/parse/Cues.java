package dev.relnotes.parse;

import java.util.Arrays;
import java.util.List;

/** Finds, in one pass and in any letter case, which groups of word beginnings a text has. It spares most texts every regex. */
final class Cues {
    private static final int LETTER_BITS = 5;
    private static final int KEY_LETTERS = 2;

    private record Cue(String start, int group) {}

    private final Cue[][] byFirstLetters = new Cue[1 << KEY_LETTERS * LETTER_BITS][0];

    /** Each group is word beginnings with spaces between them. */
    Cues(List<String> groups) {
        for (int group = 0; group < groups.size(); group++) {
            for (String start : groups.get(group).split(" ", -1)) {
                int key = key(start.charAt(0), start.charAt(1));
                Cue[] cues = Arrays.copyOf(byFirstLetters[key], byFirstLetters[key].length + 1);
                cues[cues.length - 1] = new Cue(start, group);
                byFirstLetters[key] = cues;
            }
        }
    }

    private static int key(char first, char second) {
        int mask = (1 << LETTER_BITS) - 1;
        return (first & mask) << LETTER_BITS | second & mask;
    }

    /** A bit for each group that occurs. */
    int in(String text) {
        int found = 0;
        boolean inWord = false;
        char[] chars = text.toCharArray();
        for (int at = 0; at <= chars.length - KEY_LETTERS; at++) {
            boolean letter = (char) ((chars[at] | ' ') - 'a') <= 'z' - 'a';
            if (letter && !inWord) {
                for (Cue cue : byFirstLetters[key(chars[at], chars[at + 1])]) {
                    found |= text.regionMatches(true, at, cue.start, 0, cue.start.length()) ? 1 << cue.group : 0;
                }
            }
            inWord = letter;
        }
        return found;
    }
}
