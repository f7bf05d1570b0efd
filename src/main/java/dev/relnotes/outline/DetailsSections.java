package dev.relnotes.outline;

import java.util.ArrayDeque;
import java.util.Deque;

/** Tracks the {@code <details>} elements in Markdown, so that a heading inside one ends with the element. */
final class DetailsSections {
    private static final int NO_HEADING = 7;

    /** A bold {@code <summary>} acts as a heading of the lowest level. */
    private static final int BOLD_SUMMARY = 6;

    /** For each open element, the smallest level number among the headings seen in it. */
    private final Deque<Integer> open = new ArrayDeque<>();

    /** Takes note of a line, given as it was written and with its HTML tags rewritten as Markdown. */
    void note(String written, String markdown) {
        if (written.startsWith("<details") && open.size() < LimitException.MAX_DEPTH) {
            open.push(NO_HEADING);
        }
        if (open.isEmpty()) {
            return;
        }
        if (Lines.isHeading(markdown)) {
            open.push(Math.min(open.pop(), Lines.leadingHashes(markdown)));
        } else if (written.contains("<summary><b>") || written.contains("<summary><strong>")) {
            open.push(Math.min(open.pop(), BOLD_SUMMARY));
        }
    }

    /** If the line closes an element that had headings, the level of its top heading; otherwise 0. */
    int levelClosedBy(String written) {
        if (open.isEmpty() || !written.contains("</details>")) {
            return 0;
        }
        int level = open.pop();
        return level == NO_HEADING ? 0 : level;
    }
}
