package dev.relnotes.outline;

/**
 * Is thrown when release notes exceed a limit, such as the depth of nested lists, that keeps parsing time and memory in
 * proportion to the input's size.
 */
public final class LimitException extends RuntimeException {
    static final int MAX_PARAGRAPH = 128 * 1024;
    static final int MAX_DEPTH = 64;
    private static final int MAX_COPIES = 1024 * 1024;

    private final int line;

    private LimitException(int line, String message) {
        super(message);
        this.line = line;
    }

    static void checkParagraph(int length, int line) {
        if (length > MAX_PARAGRAPH) {
            throw new LimitException(line, "a paragraph is over the limit of 128 KB; break it up with blank lines");
        }
    }

    static void checkDepth(int depth, int line) {
        if (depth > MAX_DEPTH) {
            throw new LimitException(line, "nesting is over the limit of " + MAX_DEPTH + " levels; flatten it");
        }
    }

    /**
     * Rejects input in which too much text would be duplicated. A parent bullet's text is copied into the entry of each
     * bullet nested under it, which could otherwise fill the memory.
     */
    public static void checkCopies(long length, int line) {
        if (length > MAX_COPIES) {
            throw new LimitException(
                    line,
                    "a group's words, repeated in each of its entries, are over the limit of 1 MB; "
                            + "shorten or split it");
        }
    }

    public int line() {
        return line;
    }
}
