package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into sentences. Each code span becomes "§", so that no rule reads "`--drop`" as the verb "drop". */
final class Sentences {
    static final String CODE = "§";

    private static final int MAX_LENGTH = 700;
    private static final List<String> ABBREVIATIONS = List.of("e.g", "i.e", "eg", "ie", "etc", "vs");

    /**
     * Matches an entry's first word if a capital follows, as with the component in "agent Remove the flag". A verb such
     * as "Fixed" does not match, since it starts the sentence itself.
     */
    private static final Pattern SCOPE = Pattern.compile("\\S++(?<=\\w)(?<!ed|[Ff]ix)(?= \\p{Lu})");

    private Sentences() {}

    /**
     * Splits a text into sentences for pattern matching, each without line breaks. A very long sentence is cut into
     * overlapping pieces.
     */
    static List<String> of(Text text) {
        List<String> sentences = new ArrayList<>();
        List<Text> written = written(withColonAfterScope(text));
        for (int i = 0; i < written.size(); i++) {
            String words = withoutCode(written.get(i));
            boolean closed =
                    i + 1 < written.size() && !words.isEmpty() && ".!?".indexOf(words.charAt(words.length() - 1)) >= 0;
            addPieces(closed ? words.substring(0, words.length() - 1) : words, sentences);
        }
        return sentences;
    }

    /** Splits a text into sentences, keeping their code spans and final punctuation as they were written. */
    static List<Text> written(Text text) {
        List<Text> sentences = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            int gap = gapAt(text.plain(), at);
            if (gap > 0 && !text.has(at, Text.CODE)) {
                sentences.add(text.slice(start, at + 1));
                start = at + gap;
                at = start - 1;
            }
        }
        sentences.add(text.from(start));
        return sentences;
    }

    /**
     * Adds a colon after a bold component that opens an entry, so that "**agent** Remove the flag" is read as "agent:
     * Remove the flag".
     */
    private static Text withColonAfterScope(Text text) {
        int end = text.styledTo(0, Text.STRONG);
        Matcher lead = SCOPE.matcher(text.plain());
        boolean scope = end > 0 && lead.lookingAt() && lead.end() == end;
        return scope ? text.slice(0, end).join(": ", text.from(end)) : text;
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
