package dev.relnotes.impact;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Speeds up matching a text against a table of regular expressions. Each expression has keywords, and is tried only if
 * the text contains one of them. Without this, parsing a large changelog takes about four times as long.
 */
final class KeywordPrefilter {
    private static final int ASCII = 128;

    private record Keyword(String start, int row) {}

    private final List<List<Keyword>> byFirstCharacter =
            Stream.<List<Keyword>>generate(ArrayList::new).limit(ASCII).toList();

    KeywordPrefilter(List<Phrase> table) {
        for (int row = 0; row < table.size(); row++) {
            for (String start : table.get(row).keywords().split(" ", -1)) {
                byFirstCharacter.get(start.charAt(0)).add(new Keyword(start.replace('_', ' '), row));
            }
        }
    }

    /**
     * Returns the indexes of the patterns that are worth trying on a text: those with a keyword that starts one of the
     * text's words, in any letter case.
     */
    BitSet rowsIn(String text) {
        BitSet rows = new BitSet();
        String lower = text.toLowerCase(Locale.ROOT).replace('\n', ' ');
        boolean inWord = false;
        for (int at = 0; at < lower.length(); at++) {
            char c = lower.charAt(at);
            boolean letter = c >= 'a' && c <= 'z';
            if ((letter && !inWord) || c == '>') {
                for (Keyword keyword : byFirstCharacter.get(c)) {
                    if (lower.startsWith(keyword.start, at)) {
                        rows.set(keyword.row);
                    }
                }
            }
            inWord = letter;
        }
        return rows;
    }
}
