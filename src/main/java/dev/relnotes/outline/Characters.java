package dev.relnotes.outline;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cleans a text of characters that a reader cannot see, and of codes that a terminal would obey. */
public final class Characters {
    private static final char ESCAPE = 0x1b;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\[[0-?]*+[A-z]?");

    /**
     * The invisible characters that are removed from input: the soft hyphen, the zero-width spaces, the byte order mark
     * and the marks of writing direction.
     */
    private static final String INVISIBLE =
            "\u00ad\u200b\u2060\ufeff\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069";

    private Characters() {}

    /**
     * Replaces no-break and other unusual spaces by plain ones, and drops invisible characters and terminal colour
     * codes.
     */
    public static String normalise(String text) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean plain = (c >= ' ' && c <= '~') || c == '\n' || c == '\t';
            if (!plain && (isSpace(c) || isInvisible(c))) {
                out.append(text, copied, at).append(isSpace(c) ? " " : "");
                copied = c == ESCAPE ? endOfEscape(text, at) : at + 1;
            }
        }
        return copied == 0 ? text : out.append(text, copied, text.length()).toString();
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\r' || c == '\f' || (c >= 0xa0 && Character.isSpaceChar(c));
    }

    static boolean isInvisible(char c) {
        return Character.isISOControl(c) || (c > '~' && INVISIBLE.indexOf(c) >= 0);
    }

    private static int endOfEscape(String text, int escape) {
        Matcher code = COLOUR_CODE.matcher(text).region(escape + 1, text.length());
        return code.lookingAt() ? code.end() : escape + 1;
    }
}
