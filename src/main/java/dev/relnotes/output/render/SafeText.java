package dev.relnotes.output.render;

import java.util.regex.Pattern;

/** Makes a stranger's text safe to print where a terminal or a CI runner reads it. */
public final class SafeText {
    /** Two colons at the start of a line. The group holds the blank or invisible characters before them. */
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

    /** As {@link #lines}, on one line. */
    public static String line(String text) {
        return lines(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
    }

    /** Whether a terminal would obey the character: a control other than newline and tab, or a direction override. */
    public static boolean isControl(char c) {
        if (Character.isISOControl(c)) {
            return c != '\n' && c != '\t';
        }
        return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
