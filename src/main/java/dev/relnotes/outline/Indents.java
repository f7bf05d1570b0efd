package dev.relnotes.outline;

/** The open bullets of a list, by their indentation. */
final class Indents {
    private final int[] columns = new int[LimitException.MAX_DEPTH + 1];
    private int depth;

    /** Opens a bullet and returns its depth. One column more than the bullet above is a slip, not nesting. */
    int open(int indent, int line) {
        while (depth > 0 && indent < columns[depth - 1] + 2) {
            depth--;
        }
        LimitException.checkDepth(depth + 1, line);
        columns[depth++] = indent;
        return depth;
    }

    /** Closes the bullets that a line with this indentation is not inside, and returns the depth that is left. */
    int closeOutside(int indent) {
        while (depth > 0 && indent <= columns[depth - 1]) {
            depth--;
        }
        return depth;
    }

    int depth() {
        return depth;
    }
}
