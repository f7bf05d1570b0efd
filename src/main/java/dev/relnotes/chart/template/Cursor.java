package dev.relnotes.chart.template;

import dev.relnotes.model.RelnotesException;

/** A position in the text of a Go template, with the methods that the template's parsers use to move through it. */
final class Cursor {
    /**
     * The deepest nesting that a Go template may have. Blocks, {@code else if}s, brackets, the commands of a pipeline
     * and the fields of a chain such as {@code .a.b.c} all count towards it.
     */
    static final int MAX_DEPTH = 200;

    private final String file;
    private final String text;
    private int position;
    private int depth;

    Cursor(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /**
     * Makes the error for a Go template that does not parse. It never quotes the text, because a template may come from
     * the user's own values.
     */
    RelnotesException error(String problem) {
        long line = text.chars().limit(position).filter(c -> c == '\n').count() + 1;
        return new RelnotesException(file + ":" + line + ": the template does not parse: " + problem);
    }

    int depth() {
        return depth;
    }

    void descend() {
        if (++depth > MAX_DEPTH) {
            throw error("nesting is over the limit of " + MAX_DEPTH + " levels");
        }
    }

    void returnTo(int outerDepth) {
        depth = outerDepth;
    }

    int position() {
        return position;
    }

    void moveTo(int earlierPosition) {
        position = earlierPosition;
    }

    boolean atEnd() {
        return position >= text.length();
    }

    /**
     * Returns the character that is {@code ahead} places after the current position, or zero past the end of the text.
     */
    char peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : 0;
    }

    char next() {
        if (atEnd()) {
            throw error("an action is not closed");
        }
        return text.charAt(position++);
    }

    boolean at(String expected) {
        return text.startsWith(expected, position);
    }

    boolean take(String expected) {
        boolean found = at(expected);
        if (found) {
            position += expected.length();
        }
        return found;
    }

    /**
     * Moves to the next occurrence of {@code mark}, or else to the end of the text, and returns the text that was
     * passed over.
     */
    String takeUntil(String mark) {
        int start = position;
        int found = text.indexOf(mark, position);
        position = found < 0 ? text.length() : found;
        return text.substring(start, position);
    }

    /** Consumes and returns the letters, digits and underscores that come next. The result may be empty. */
    String takeWord() {
        int start = position;
        while (isWordPart(peek(0))) {
            position++;
        }
        return text.substring(start, position);
    }

    static boolean isWordPart(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    void skipSpace() {
        while (Character.isWhitespace(peek(0))) {
            position++;
        }
    }

    boolean atActionEnd() {
        return at("}}") || at("-}}");
    }
}
