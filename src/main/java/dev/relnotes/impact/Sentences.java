package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;

/** Cuts a text into sentences. Each code span becomes "§", so that no rule reads "`--drop`" as the verb "drop". */
final class Sentences {
    static final String CODE = "§";

    private static final int MAX_LENGTH = 700;
    private static final List<String> ABBREVIATIONS = List.of("e.g", "i.e", "etc", "vs");

    private Sentences() {}

    /** The sentences as written, each on one line. A very long one comes in overlapping pieces. */
    static List<String> of(Text text) {
        String plain = withoutCode(text);
        List<String> sentences = new ArrayList<>(2);
        int start = 0;
        for (int at = 0; at < plain.length(); at++) {
            int gap = gapAt(plain, at);
            if (gap > 0) {
                addPieces(plain.substring(start, at), sentences);
                start = at + gap;
                at = start - 1;
            }
        }
        addPieces(plain.substring(start), sentences);
        return sentences;
    }

    /** The length of the separator between two sentences or table cells that starts at this offset, or else 0. */
    private static int gapAt(String plain, int at) {
        char sign = plain.charAt(at);
        if (sign == '.' || sign == '!' || sign == '?') {
            boolean beforeSpace = plain.startsWith(" ", at + 1) || plain.startsWith(".\n", at);
            return beforeSpace && !endsAbbreviation(plain, at) ? 2 : 0;
        }
        if (sign == ' ' && plain.startsWith("| ", at + 1)) {
            return 3;
        }
        return sign == '\n' && plain.startsWith("|", at + 1) ? 1 : 0;
    }

    private static boolean endsAbbreviation(String plain, int end) {
        for (String word : ABBREVIATIONS) {
            int start = end - word.length();
            if (plain.startsWith(word, start) && (start == 0 || !Character.isLetterOrDigit(plain.charAt(start - 1)))) {
                return true;
            }
        }
        return false;
    }

    private static void addPieces(String sentence, List<String> pieces) {
        for (int at = 0; at < sentence.length(); at += MAX_LENGTH) {
            pieces.add(sentence.substring(at, Math.min(sentence.length(), at + MAX_LENGTH + MAX_LENGTH / 4))
                    .replace('\n', ' '));
        }
    }

    private static String withoutCode(Text text) {
        StringBuilder out = new StringBuilder(text.length());
        int copied = 0;
        for (Text.Run run : text.runs()) {
            if ((run.style() & Text.CODE) != 0) {
                out.append(text.plain(), copied, run.start()).append(CODE);
                copied = run.end();
            }
        }
        return out.append(text.plain(), copied, text.length()).toString();
    }
}
