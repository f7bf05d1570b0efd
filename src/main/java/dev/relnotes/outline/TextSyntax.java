package dev.relnotes.outline;

/** Chooses the syntax of a text from its content. A syntax only makes blocks, and knows nothing of release notes. */
final class TextSyntax {
    private TextSyntax() {}

    static Outline read(String body, int firstLine) {
        Lines all = new Lines(Characters.normalise(body), firstLine);
        FrontMatter front = FrontMatter.of(all);
        Lines lines = all.from(front.lines());
        return blocks(lines, front.lines() > 0).with(front);
    }

    /** The lightweight markups are rewritten as Markdown, a line for a line, so that one parser serves them all. */
    private static Outline blocks(Lines lines, boolean hasFrontMatter) {
        if (AsciiDocLines.recognises(lines)) {
            return MarkdownOutline.read(lines.rewritten(AsciiDocLines.asMarkdown(lines)));
        }
        if (RestructuredLines.recognises(lines)) {
            return MarkdownOutline.read(lines.rewritten(RestructuredLines.asMarkdown(lines)));
        }
        if (StarOutlineLines.recognises(lines)) {
            return MarkdownOutline.read(lines.rewritten(StarOutlineLines.asMarkdown(lines)));
        }
        return hasFrontMatter || MarkdownSigns.presentIn(lines)
                ? MarkdownOutline.read(lines)
                : CopiedOutline.read(lines);
    }
}
