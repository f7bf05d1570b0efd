package dev.relnotes.util;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * Says which regular expressions of a table are worth trying on a text. Each expression has keywords, and cannot match
 * unless the text has one of them. Without this, parsing a large changelog takes about four times as long.
 */
public final class KeywordPrefilter {
    private static final int ASCII = 128;

    private record Keyword(String start, int row) {}

    private final Keyword[][] byFirstCharacter = new Keyword[ASCII][0];

    /**
     * Takes the keywords of each row of a table, such as "remov drop". A keyword is the beginning of a word in lower
     * case, and "do_not" stands for the two words "do not".
     */
    public KeywordPrefilter(List<String> rows) {
        for (int row = 0; row < rows.size(); row++) {
            for (String start : rows.get(row).split(" ", -1)) {
                Keyword[] known = byFirstCharacter[start.charAt(0)];
                Keyword[] grown = Arrays.copyOf(known, known.length + 1);
                grown[known.length] = new Keyword(start.replace('_', ' '), row);
                byFirstCharacter[start.charAt(0)] = grown;
            }
        }
    }

    /** Whether any keyword starts one of the text's words, in any letter case. */
    public boolean passes(String text) {
        return !rowsIn(text).isEmpty();
    }

    /** Returns the indexes of the rows with a keyword that starts one of the text's words, in any letter case. */
    public BitSet rowsIn(String text) {
        BitSet rows = new BitSet();
        String lower = text.toLowerCase(Locale.ROOT).replace('\n', ' ');
        boolean inWord = false;
        for (int at = 0; at < lower.length(); at++) {
            char c = lower.charAt(at);
            boolean letter = c >= 'a' && c <= 'z';
            if ((letter && !inWord) || c == '>') {
                for (Keyword keyword : byFirstCharacter[c]) {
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
