package dev.relnotes.outline;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a text, with their numbers in the input. They are kept as offsets, so the text is not copied. */
final class Lines {
    private static final String BULLET_SIGNS = "•◦▪▫‣●○■□·∙⁃–—";
    private static final Pattern NUMBERED_ITEM = Pattern.compile("#\\d++: ");
    private static final int TAB = 4;

    private final String body;
    private final int firstLine;
    private int[] starts = new int[64];
    private int count;

    Lines(String body, int firstLine) {
        this.body = body;
        this.firstLine = firstLine;
        int end = -1;
        do {
            if (count + 2 > starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = end + 1;
            end = body.indexOf('\n', end + 1);
        } while (end >= 0);
        starts[count] = body.length() + 1;
    }

    /** Returns the rest of the text from the line at this index on. The lines keep their original numbers. */
    Lines from(int index) {
        return new Lines(body.substring(Math.min(starts[index], body.length())), number(index));
    }

    /** Replaces the lines with rewritten ones, which keep the line numbers of the originals. */
    Lines rewritten(List<String> lines) {
        return new Lines(String.join("\n", lines), firstLine);
    }

    boolean isBlank(int index) {
        return index < 0 || first(index) == '\n';
    }

    /** Returns a line with its indentation, in which tabs are replaced by spaces. */
    String written(int index) {
        return " ".repeat(indent(index)) + content(index);
    }

    /** The number of lines whose content, without its indentation, passes the test. */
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

    /**
     * Returns a line's first character after its indentation, or a line feed if the line is blank or past the end of
     * the text.
     */
    char first(int index) {
        if (index >= count || contentStart(index) == body.length()) {
            return '\n';
        }
        return body.charAt(contentStart(index));
    }

    /** Returns the width of a line's indentation in columns, with a tab stop every four columns. */
    int indent(int index) {
        int columns = 0;
        for (int at = starts[index], end = contentStart(index); at < end; at++) {
            columns += body.charAt(at) == '\t' ? TAB - columns % TAB : 1;
        }
        return columns;
    }

    /**
     * Returns the index of the last of the consecutive lines below the line {@code from} that are indented by more than
     * {@code column}. Blank lines are skipped, and the result is {@code from} if there is no such line.
     */
    int lastIndentedPast(int column, int from) {
        int last = from;
        for (int at = from + 1; at < count && (isBlank(at) || indent(at) > column); at++) {
            if (!isBlank(at)) {
                last = at;
            }
        }
        return last;
    }

    private int contentStart(int index) {
        int at = starts[index];
        while (at < body.length() && (body.charAt(at) == ' ' || body.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    static boolean isTypographicBullet(char c) {
        return BULLET_SIGNS.indexOf(c) >= 0;
    }

    /**
     * Returns the offset just past a list marker such as "-" or "1." that starts at the offset {@code from}, or -1 if
     * none starts there.
     */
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
            return content.indexOf(' ');
        } else if (c == '•') {
            return end;
        } else if (c != '-' && c != '*' && c != '+' && !isTypographicBullet(c)) {
            return -1;
        }
        return end == content.length() || content.charAt(end) <= ' ' ? end : -1;
    }

    /**
     * Whether a line starts with a bullet as plain-text changelogs write it: "*) ", "o " or "-- ". A "-- " before a
     * mail address starts a signature instead.
     */
    private static boolean hasPlainTextSign(String content) {
        return content.startsWith("*) ")
                || content.startsWith("o ")
                || (content.startsWith("-- ") && content.indexOf('@') < 0);
    }

    /**
     * Whether a line starts like "#1157: ", as the list items of some plain-text changelogs do. The number is kept as
     * part of the item's text.
     */
    static boolean isNumberedItem(String content) {
        return NUMBERED_ITEM.matcher(content).lookingAt();
    }

    /** Whether the line repeats one sign, as "---" or "===" does in a horizontal rule or under a heading. */
    static boolean isRule(String content) {
        if (content.length() < 2 || "-=*_".indexOf(content.charAt(0)) < 0) {
            return false;
        }
        return content.chars().allMatch(c -> c == content.charAt(0) || c == ' ');
    }

    /** Whether the line is a Markdown heading with "#" signs. "##Added" counts, and "#12" does not. */
    static boolean isHeading(String content) {
        return content.startsWith("# ")
                || content.startsWith("#\t")
                || (content.startsWith("##") && !content.startsWith("##["));
    }

    static int leadingHashes(String content) {
        int count = 0;
        while (content.startsWith("#", count)) {
            count++;
        }
        return count;
    }
}
