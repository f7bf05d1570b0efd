package dev.relnotes.output.render;

/** Makes a stranger's text safe to print where a terminal or a CI runner reads it. */
public final class SafeText {
    private SafeText() {}

    /** Without control characters, and with no line that GitHub's runner would take for a workflow command. */
    public static String lines(String text) {
        StringBuilder out = new StringBuilder(text.length());
        boolean lineStart = true;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c)) {
                continue;
            }
            // A visible sign, since the runner's comparisons may ignore invisible ones.
            if (c == '[' && endsWith(out, "##") || c == ':' && lineStart && startsCommand(text, i)) {
                out.append('\\');
            }
            lineStart = c == '\n'
                    || lineStart
                            && (Character.isWhitespace(c)
                                    || Character.isSpaceChar(c)
                                    || Character.getType(c) == Character.FORMAT);
            out.append(c);
        }
        return out.toString();
    }

    /** As {@link #lines}, on one line. */
    public static String line(String text) {
        return lines(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
    }

    static boolean isControl(char c) {
        return c < ' '
                ? c != '\n' && c != '\t'
                : c >= 0x7f && (c < 0xa0 || c >= 0x2028 && c <= 0x202e || c >= 0x2066 && c <= 0x2069);
    }

    private static boolean startsCommand(String text, int colon) {
        int next = colon + 1;
        while (next < text.length() && isControl(text.charAt(next))) {
            next++;
        }
        return text.startsWith(":", next);
    }

    private static boolean endsWith(StringBuilder text, String end) {
        return text.length() >= end.length() && text.indexOf(end, text.length() - end.length()) >= 0;
    }
}
