package dev.relnotes.output.render;

import java.util.regex.Pattern;

/** Makes untrusted text, such as release notes, safe to print to a terminal or a CI log. */
public final class SafeText {
    /**
     * Matches "::" at the start of a line, which GitHub Actions takes for a command. The group holds any blank or
     * invisible characters before it.
     */
    public static final Pattern LINE_COMMAND = Pattern.compile("(?md)^([\\t\\p{Z}\\p{Cf}]*+)::");

    private SafeText() {}

    /**
     * Drops control characters, and puts a backslash into whatever GitHub's runner would take for a workflow command:
     * "::" at the start of a line, and "##[" anywhere. The runner may ignore an invisible character there.
     */
    public static String lines(String text) {
        StringBuilder visible = new StringBuilder(text.length());
        text.chars().filter(c -> !isControl((char) c)).forEach(c -> visible.append((char) c));
        return LINE_COMMAND.matcher(visible).replaceAll("$1\\\\::").replace("##[", "##\\[");
    }

    /**
     * Makes untrusted text safe to print, as {@link #lines} does, and also replaces its line breaks and tabs with
     * spaces.
     */
    public static String line(String text) {
        return lines(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
    }

    /** Whether a terminal would obey the character: a control other than newline and tab, or a direction override. */
    public static boolean isControl(char c) {
        boolean printableAscii = c >= ' ' && c <= '~';
        return !printableAscii && isControlOrOverride(c);
    }

    private static boolean isControlOrOverride(char c) {
        if (Character.isISOControl(c)) {
            return c != '\n' && c != '\t';
        }
        return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
