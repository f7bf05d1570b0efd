package dev.relnotes.outline;

/** The open bullets of a list, by their indentation. */
final class Indents {
    private final int[] columns = new int[LimitException.MAX_DEPTH + 1];
    private final char[] signs = new char[LimitException.MAX_DEPTH + 1];
    private int depth;

    /** Opens a bullet and returns its depth. One column more than the bullet above is a slip, unless the sign changes too. */
    int open(int indent, char sign, int line) {
        while (depth > 0
                && indent < columns[depth - 1] + (sign == signs[depth - 1] || signs[depth - 1] == '#' ? 2 : 1)) {
            depth--;
        }
        LimitException.checkDepth(depth + 1, line);
        signs[depth] = sign;
        columns[depth++] = indent;
        return depth;
    }

    /** The sign that starts a bullet; all numbers are one sign. */
    static char signOf(String content) {
        return Character.isDigit(content.charAt(0)) ? '1' : content.charAt(0);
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
