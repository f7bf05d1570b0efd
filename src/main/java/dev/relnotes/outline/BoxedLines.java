package dev.relnotes.outline;

import java.util.List;

/**
 * A text that was converted to Markdown, with the line ranges of the warning and note boxes that the original had, in
 * the order in which they open.
 */
record BoxedLines(Lines lines, List<Box> boxes) {}
