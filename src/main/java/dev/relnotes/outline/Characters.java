package dev.relnotes.outline;

/** Removes the differences between texts that look the same, and whatever a terminal would obey. */
public final class Characters {
    private static final int BLOCK = 4096;
    private static final char ESCAPE = 0x1b;

    private Characters() {}

    /** Odd spaces become plain ones; invisible characters, controls and colour codes go. Lines stay as they are. */
    public static String normalise(String text) {
        StringBuilder out = null;
        int copied = 0;
        // Through an array, since at start-up charAt is still interpreted and costs five calls.
        char[] block = new char[Math.min(text.length(), BLOCK)];
        for (int start = 0; start < text.length(); start += block.length) {
            int length = Math.min(block.length, text.length() - start);
            text.getChars(start, start + length, block, 0);
            for (int i = 0; i < length; i++) {
                char c = block[i];
                if (c >= ' ' && c < 0x7f || c == '\n' || c == '\t' || !isSpace(c) && !isInvisible(c)) {
                    continue;
                }
                out = out == null ? new StringBuilder(text.length()) : out;
                out.append(text.substring(copied, start + i)).append(isSpace(c) ? " " : "");
                copied = c == ESCAPE ? endOfEscape(text, start + i) : start + i + 1;
            }
        }
        return out == null ? text : out.append(text.substring(copied)).toString();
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
        return at < text.length() && text.charAt(at) >= 'A' && text.charAt(at) <= 'z' ? at + 1 : at;
    }
}
