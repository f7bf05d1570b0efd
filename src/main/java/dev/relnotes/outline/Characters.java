package dev.relnotes.outline;

/** Removes the differences between texts that look the same, and whatever a terminal would obey. */
public final class Characters {
    private static final char ESCAPE = 0x1b;

    private Characters() {}

    /** Odd spaces become plain ones; invisible characters, controls and colour codes go. Lines stay as they are. */
    public static String normalise(String text) {
        // An array, since at start-up charAt is still interpreted and costs five calls.
        char[] chars = text.toCharArray();
        int length = 0;
        boolean changed = false;
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= ' ' && c < 0x7f || c == '\n' || c == '\t' || !isSpace(c) && !isInvisible(c)) {
                chars[length++] = c;
                continue;
            }
            changed = true;
            if (isSpace(c)) {
                chars[length++] = ' ';
            } else if (c == ESCAPE) {
                i = endOfEscape(text, i) - 1;
            }
        }
        return changed ? new String(chars, 0, length) : text;
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c >= 0xa0 && Character.isSpaceChar(c);
    }

    static boolean isInvisible(char c) {
        return c < ' '
                || c >= 0x7f && c < 0xa0
                || c == 0xad
                || c == 0x200b
                || c == 0x200e
                || c == 0x200f
                || c >= 0x202a && c <= 0x202e
                || c == 0x2060
                || c >= 0x2066 && c <= 0x2069
                || c == 0xfeff;
    }

    private static int endOfEscape(String text, int escape) {
        if (!text.startsWith("[", escape + 1)) {
            return escape + 1;
        }
        int at = escape + 2;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '?') {
            at++;
        }
        return at < text.length() && Character.isLetter(text.charAt(at)) ? at + 1 : at;
    }
}
