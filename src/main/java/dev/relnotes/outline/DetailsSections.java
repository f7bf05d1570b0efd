package dev.relnotes.outline;

import java.util.ArrayDeque;
import java.util.Deque;

/** Tracks the {@code <details>} elements in Markdown, so that a heading inside one ends with the element. */
final class DetailsSections {
    private static final int NO_HEADING = 7;

    /** A bold {@code <summary>} acts as a heading of the lowest level. */
    private static final int BOLD_SUMMARY = 6;

    /**
     * Holds, for each {@code <details>} element that is still open, the level of the highest heading seen inside it.
     */
    private final Deque<Integer> open = new ArrayDeque<>();

    /**
     * Records whether a line opens a {@code <details>} element or is a heading inside one. The line is passed twice: as
     * it was written, and with its HTML tags rewritten as Markdown.
     */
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

    /**
     * Returns the level of the highest heading inside the {@code <details>} element that this line closes. It returns 0
     * if the line closes none, or the element had no heading.
     */
    int levelClosedBy(String written) {
        if (open.isEmpty() || !written.contains("</details>")) {
            return 0;
        }
        int level = open.pop();
        return level == NO_HEADING ? 0 : level;
    }
}
