package dev.relnotes.outline;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A body's lines, as offsets into it, so that looking at a line copies nothing. */
final class Lines {
    private static final String BULLET_SIGNS = "•◦▪▫‣●○■□·∙⁃–—";
    private static final int TAB = 4;

    private final String body;
    private final int firstLine;
    private int[] starts = new int[64];
    private int count;

    Lines(String body, int firstLine) {
        this.body = body;
        this.firstLine = firstLine;
        for (int at = 0; at >= 0; count++) {
            if (count + 2 > starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count] = at;
            int end = body.indexOf('\n', at);
            at = end < 0 ? -1 : end + 1;
        }
        starts[count] = body.length() + 1;
    }

    /** The lines from this index on. */
    Lines from(int index) {
        return index == 0 ? this : new Lines(body.substring(Math.min(starts[index], body.length())), number(index));
    }

    /** Other text under the same line numbers. */
    Lines rewritten(List<String> lines) {
        return new Lines(String.join("\n", lines), firstLine);
    }

    boolean isBlank(int index) {
        return index < 0 || first(index) == '\n';
    }

    /** The line with its indentation as spaces. */
    String written(int index) {
        return " ".repeat(indent(index)) + content(index);
    }

    /** How many lines have a match. Each is tried from the start of its content. */
    int countStarting(Pattern pattern) {
        Matcher matcher = pattern.matcher(body);
        int found = 0;
        for (int i = 0; i < count; i++) {
            found += matcher.region(contentStart(i), starts[i + 1] - 1).lookingAt() ? 1 : 0;
        }
        return found;
    }

    /** How many lines pass the test. */
    int count(Predicate<String> content) {
        return (int) IntStream.range(0, count)
                .mapToObj(this::content)
                .filter(content)
                .count();
    }

    boolean contains(String text) {
        return body.contains(text);
    }

    int count() {
        return count;
    }

    int number(int index) {
        return firstLine + index;
    }

    /** The line without its indentation or trailing space. */
    String content(int index) {
        int start = contentStart(index);
        int end = starts[index + 1] - 1;
        while (end > start && body.charAt(end - 1) <= ' ') {
            end--;
        }
        return body.substring(start, end);
    }

    /** The first character after the indentation, or a line feed if the line is blank or past the end. */
    char first(int index) {
        int at = index < count ? contentStart(index) : body.length();
        return at < body.length() ? body.charAt(at) : '\n';
    }

    /** The indentation in columns. */
    int indent(int index) {
        int columns = 0;
        for (int at = starts[index], end = contentStart(index); at < end; at++) {
            columns += body.charAt(at) == '\t' ? TAB - columns % TAB : 1;
        }
        return columns;
    }

    private int contentStart(int index) {
        int at = starts[index];
        while (at < body.length() && (body.charAt(at) == ' ' || body.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    static boolean isTypographicBullet(char c) {
        return c > 0x7f && BULLET_SIGNS.indexOf(c) >= 0;
    }

    /** Where the bullet sign or number that starts at {@code from} ends, or -1 if none does. */
    static int markerEnd(String content, int from) {
        if (from >= content.length()) {
            return -1;
        }
        char c = content.charAt(from);
        int end = from + 1;
        if (c >= '0' && c <= '9') {
            while (end < content.length() && end - from < 3 && Character.isDigit(content.charAt(end))) {
                end++;
            }
            if (!content.startsWith(".", end) && !content.startsWith(")", end)) {
                return -1;
            }
            end++;
        } else if (from == 0 && hasPlainTextSign(content)) {
            return c == 'o' ? 1 : 2;
        } else if (c == '•') {
            return end;
        } else if (c != '-' && c != '*' && c != '+' && !isTypographicBullet(c)) {
            return -1;
        }
        return end == content.length() || content.charAt(end) <= ' ' ? end : -1;
    }

    /** "*) text", "o text" and "-- text". A "--" before a mail address signs a letter. */
    private static boolean hasPlainTextSign(String content) {
        return content.startsWith("*) ")
                || content.startsWith("o ")
                || content.startsWith("-- ") && content.indexOf('@') < 0;
    }

    /** Whether the line starts "#1157: ", as the items of some plain lists do. The number is part of the item. */
    static boolean isNumberedItem(String content) {
        int end = 1;
        while (content.startsWith("#") && end < content.length() && Character.isDigit(content.charAt(end))) {
            end++;
        }
        return end > 1 && content.startsWith(": ", end);
    }

    /** Whether the line is a thematic break or a setext underline. */
    static boolean isRule(String content) {
        if (content.length() < 2 || "-=*_".indexOf(content.charAt(0)) < 0) {
            return false;
        }
        for (int i = 1; i < content.length(); i++) {
            if (content.charAt(i) != content.charAt(0) && content.charAt(i) != ' ') {
                return false;
            }
        }
        return true;
    }

    /** Whether the line is an ATX heading; {@code ##Added} counts, {@code #12} does not. */
    static boolean isHeading(String content) {
        return content.startsWith("# ")
                || content.startsWith("#\t")
                || content.startsWith("##") && !content.startsWith("##[");
    }
}
