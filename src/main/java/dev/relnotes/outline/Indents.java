package dev.relnotes.outline;

/** Works out how deeply each bullet is nested, from its indentation and that of the bullets above it. */
final class Indents {
    private final int[] columns = new int[LimitException.MAX_DEPTH + 1];
    private final char[] signs = new char[LimitException.MAX_DEPTH + 1];
    private int depth;

    /**
     * Records a new bullet with this indentation, and returns how deeply it is nested. A top-level bullet has the depth
     * 1.
     */
    int open(int indent, char sign, int line) {
        while (depth > 0 && !nestsUnder(depth - 1, indent, sign)) {
            depth--;
        }
        LimitException.checkDepth(depth + 1, line);
        signs[depth] = sign;
        columns[depth++] = indent;
        return depth;
    }

    /**
     * Whether a bullet is indented enough to be nested under an earlier one. It takes two more spaces, since one may be
     * a typing mistake, but one is enough if the bullet's sign differs, as "-" does from "*".
     */
    private boolean nestsUnder(int above, int indent, char sign) {
        boolean sameList = sign == signs[above] || signs[above] == '#';
        return indent >= columns[above] + (sameList ? 2 : 1);
    }

    /** The sign that starts a bullet, such as "-". Every numbered bullet has the sign "1". */
    static char signOf(String content) {
        return Character.isDigit(content.charAt(0)) ? '1' : content.charAt(0);
    }

    /**
     * Ends the list items that a line with this indentation lies outside of, and returns how many nested items remain
     * open.
     */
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
