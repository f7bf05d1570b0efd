package dev.relnotes.outline;

import java.util.ArrayDeque;
import java.util.Deque;

/** Follows {@code <details>} in Markdown: a heading inside one has no say over what comes after it. */
final class DetailsSections {
    private static final int NO_HEADING = 7;

    /** A bold summary is a heading with no level, which a heading of the lowest level closes. */
    private static final int BOLD_SUMMARY = 6;

    /** For each open element, the highest heading in it so far. */
    private final Deque<Integer> open = new ArrayDeque<>();

    /** @param markdown the line with its block tags as Markdown */
    void note(String written, String markdown) {
        if (written.startsWith("<details") && open.size() < LimitException.MAX_DEPTH) {
            open.push(NO_HEADING);
        }
        if (open.isEmpty()) {
            return;
        }
        int level = 0;
        while (Lines.isHeading(markdown) && markdown.startsWith("#", level)) {
            level++;
        }
        boolean boldSummary = written.contains("<summary><b>") || written.contains("<summary><strong>");
        open.push(Math.min(open.pop(), level > 0 ? level : boldSummary ? BOLD_SUMMARY : NO_HEADING));
    }

    /** The level of the sections that the line ends, or 0. */
    int levelClosedBy(String written) {
        int level = open.isEmpty() || !written.contains("</details>") ? NO_HEADING : open.pop();
        return level == NO_HEADING ? 0 : level;
    }
}
