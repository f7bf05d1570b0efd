package dev.relnotes.outline;

import java.util.List;

/** Lines of Markdown, and the boxes that the original syntax drew round some of them, in the order that they open. */
record BoxedLines(Lines lines, List<Box> boxes) {}
