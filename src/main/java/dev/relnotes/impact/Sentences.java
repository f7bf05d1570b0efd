package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;

/** Cuts a text into sentences for the rules to read. A code span becomes one opaque word, since "`--drop`" drops nothing. */
final class Sentences {
    /** What stands for a code span. */
    static final String CODE = "§";

    private static final int MAX_LENGTH = 700;
    private static final List<String> ABBREVIATIONS = List.of("e.g", "i.e", "etc", "vs");

    private Sentences() {}

    /** The sentences as written, each on one line. A very long one comes in overlapping pieces. */
    static List<String> of(Text text) {
        String plain = withoutCode(text);
        List<String> sentences = new ArrayList<>(2);
        char[] chars = plain.toCharArray();
        int start = 0;
        for (int at = 0; at < chars.length; at++) {
            int gap = chars[at] > '?' ? 0 : gapAt(plain, chars[at], at);
            if (gap > 0) {
                addPieces(plain.substring(start, at), sentences);
                start = at + gap;
                at = start - 1;
            }
        }
        addPieces(plain.substring(start), sentences);
        return sentences;
    }

    /** The length of what stands here between two sentences, or two cells or rows of a table; 0 if nothing does. */
    private static int gapAt(String plain, char sign, int at) {
        return switch (sign) {
            case '.', '!', '?' ->
                (plain.startsWith(" ", at + 1) || plain.startsWith(".\n", at)) && !endsAbbreviation(plain, at) ? 2 : 0;
            case '\n' -> plain.startsWith("|", at + 1) ? 1 : 0;
            case ' ' -> plain.startsWith("| ", at + 1) ? 3 : 0;
            default -> 0;
        };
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
