package dev.relnotes.outline;

import java.util.regex.Pattern;

/** Finds where fenced code blocks end. A fence that is never closed must not swallow the entries below it. */
final class Fences {
    private static final Pattern DIFF_LINE = Pattern.compile("[-+ \\\\]|@@|diff |index |$");

    private final Lines lines;
    /**
     * The line at which the last search for a closing code fence gave up. To save time, code fences that open above
     * this line are not searched again.
     */
    private int searchedTo;

    Fences(Lines lines) {
        this.lines = lines;
    }

    /**
     * Returns the number of backticks or tildes in the Markdown code fence that starts the line, or 0 if there is no
     * fence.
     */
    static int length(String content) {
        if (!content.startsWith("```") && !content.startsWith("~~~")) {
            return 0;
        }
        int length = 3;
        while (length < content.length() && content.charAt(length) == content.charAt(0)) {
            length++;
        }
        return content.indexOf('`', length) < 0 ? length : 0;
    }

    /**
     * Returns the index of the line that closes the Markdown code block opened at the line {@code open}, or -1 if the
     * block is never closed.
     */
    int end(int open, boolean inBullet) {
        String opener = lines.content(open);
        int at = open + 1;
        for (; open >= searchedTo && at < lines.count(); at++) {
            String line = lines.content(at);
            int length = length(line);
            if (length >= length(opener) && line.charAt(0) == opener.charAt(0)) {
                // A changelog generator may append a credit such as "(#12)" to the backticks that close a code block.
                // Such a line still closes the block.
                if (length == line.length() || line.startsWith(" (", length) || line.startsWith(" by ", length)) {
                    return at;
                }
                if (Character.isLetter(line.charAt(length))) {
                    break;
                }
            }
            if (inBullet
                    && lines.indent(at) == 0
                    && (line.startsWith("## ") || line.startsWith("### ") || isAttributedBullet(line))) {
                break;
            }
        }
        searchedTo = Math.max(searchedTo, at);
        return -1;
    }

    /**
     * Finds the end of a "diff" code block that is never closed. Returns the index of its last line that looks like
     * part of a diff, or -1 if the block holds no diff.
     */
    int endOfDiff(int open) {
        int last = open;
        while (lines.content(open).endsWith("diff")
                && last + 1 < lines.count()
                && DIFF_LINE.matcher(lines.written(last + 1)).lookingAt()) {
            last++;
        }
        return last > open && lines.content(open + 1).startsWith("diff ") ? last : -1;
    }

    private static boolean isAttributedBullet(String line) {
        return Lines.markerEnd(line, 0) > 0 && (line.contains("[#") || line.contains("(#") || line.contains(" by @"));
    }
}
