package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into sentences for the rules to read. A code span becomes one opaque word, since "`--drop`" drops nothing. */
final class Sentences {
    /** What stands for a code span. */
    static final String CODE = "§";

    private static final int MAX_LENGTH = 700;
    private static final Pattern END = Pattern.compile("(?<!\\be\\.g|\\bi\\.e|\\betc|\\bvs)[.!?] |\\n(?=\\|)| \\| ");

    private Sentences() {}

    /** The sentences as written, each on one line. A very long one comes in overlapping pieces. */
    static List<String> of(Text text) {
        String plain = withoutCode(text);
        List<String> sentences = new ArrayList<>(2);
        Matcher end = END.matcher(plain.replace(".\n", ". "));
        for (int start = 0; start < plain.length(); ) {
            boolean found = end.find(start);
            int stop = found ? end.start() : plain.length();
            for (int at = start; at < stop; at += MAX_LENGTH) {
                sentences.add(plain.substring(at, Math.min(stop, at + MAX_LENGTH + MAX_LENGTH / 4))
                        .replace('\n', ' '));
            }
            start = found ? end.end() : stop;
        }
        return sentences;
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
