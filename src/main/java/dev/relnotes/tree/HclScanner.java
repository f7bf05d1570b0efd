package dev.relnotes.tree;

import dev.relnotes.model.RelnotesException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in HCL text, with the means to step over its comments, words, strings and heredocs. */
final class HclScanner {
    static final char END = '\0';
    private static final Pattern WORD = Pattern.compile("-?[\\p{L}\\w][\\p{L}\\w.-]*+(?:::[\\w-]++){0,4}+");
    private static final Pattern HEREDOC = Pattern.compile("<<-?([\\w-]++)[ \t]*+\r?\n");

    private final String origin;
    private final String text;
    private int position;
    private int line = 1;

    HclScanner(String origin, String text) {
        this.origin = origin;
        this.text = text;
    }

    int line() {
        return line;
    }

    /** Makes the error for HCL that does not parse. The message never quotes the input, which may hold secrets. */
    RelnotesException broken() {
        return new RelnotesException(origin + ":" + line + ": the HCL is broken or cut short");
    }

    /** Steps over blanks and comments within the line, and returns the next character without taking it. */
    char peek() {
        while (position < text.length()) {
            char c = text.charAt(position);
            if (c == '#' || text.startsWith("//", position)) {
                position = endOfLine();
            } else if (text.startsWith("/*", position)) {
                int end = text.indexOf("*/", position + 2);
                if (end < 0) {
                    throw broken();
                }
                moveTo(end + 2);
            } else if (c != '\n' && (Character.isWhitespace(c) || Character.isSpaceChar(c))) {
                position++;
            } else {
                return c;
            }
        }
        return END;
    }

    /** Skips blanks, comments and line breaks, and returns the next character without consuming it. */
    char peekPastLines() {
        while (peek() == '\n') {
            skip();
        }
        return peek();
    }

    void skip() {
        if (position >= text.length()) {
            throw broken();
        }
        moveTo(position + 1);
    }

    /** Consumes the expected character if it comes next on this line, and returns whether it did. */
    boolean take(char expected) {
        boolean found = peek() == expected;
        if (found) {
            skip();
        }
        return found;
    }

    /**
     * Consumes and returns an HCL name, number or reference such as {@code var.size}. Returns null if none comes next.
     */
    @Nullable
    String word() {
        Matcher word = WORD.matcher(text).region(position, text.length());
        if (!word.lookingAt()) {
            return null;
        }
        position = word.end();
        return word.group();
    }

    /**
     * Consumes and returns the quoted HCL string that comes next. An interpolation such as {@code ${f("x")}} stays as
     * written.
     */
    String string() {
        int start = position + 1;
        skipString(1);
        return text.substring(start, position - 1).replaceAll("\\\\([\"\\\\])", "$1");
    }

    private void skipString(int depth) {
        ValueReader.checkDepth(depth, origin, line);
        skip();
        while (!at("\"")) {
            if (at("\n")) {
                throw broken();
            }
            if (at("${") || at("%{")) {
                skipInterpolation(depth);
                continue;
            }
            if (at("\\") || at("$${") || at("%%{")) {
                skip();
            }
            skip();
        }
        skip();
    }

    private void skipInterpolation(int depth) {
        skip();
        int braces = 0;
        do {
            if (at("\"")) {
                skipString(depth + 1);
                continue;
            }
            if (at("{")) {
                braces++;
            } else if (at("}")) {
                braces--;
            }
            skip();
        } while (braces > 0);
    }

    /** Consumes an HCL heredoc and returns the lines between its markers. Returns null if no heredoc comes next. */
    @Nullable
    String heredoc() {
        Matcher marker = HEREDOC.matcher(text).region(position, text.length());
        if (!marker.lookingAt()) {
            return null;
        }
        moveTo(marker.end());
        while (!text.substring(position, endOfLine()).strip().equals(marker.group(1))) {
            position = endOfLine();
            skip();
        }
        String body = text.substring(marker.end(), position);
        position = endOfLine();
        return body;
    }

    private boolean at(String start) {
        return text.startsWith(start, position);
    }

    private int endOfLine() {
        int end = text.indexOf('\n', position);
        return end < 0 ? text.length() : end;
    }

    private void moveTo(int target) {
        for (; position < target; position++) {
            if (text.charAt(position) == '\n') {
                line++;
            }
        }
    }
}
