package dev.relnotes.outline;

import java.util.List;
import java.util.Map;

/**
 * A text cut into a flat list of headings, bullets, paragraphs, tables and code.
 *
 * @param definitions Markdown's link definitions, by their label in lower case
 * @param slips mistakes in the markup that were read as their writer probably meant them
 */
public record Outline(
        List<Block> blocks, Map<String, Definition> definitions, List<Slip> slips, FrontMatter frontMatter) {
    Outline(List<Block> blocks, Map<String, Definition> definitions, List<Slip> slips) {
        this(blocks, definitions, slips, FrontMatter.NONE);
    }

    /** The address and line number of a Markdown link definition, such as {@code [label]: url}. */
    public record Definition(String url, int line) {}

    /** A mistake in the markup, such as an unclosed code fence, with the warning to show for it. */
    public record Slip(int line, String message) {}

    /**
     * Splits a text into headings, bullets and paragraphs, after detecting its syntax, such as Markdown, AsciiDoc or
     * plain text. Its lines must end in {@code \n}.
     */
    public static Outline ofText(String body, int firstLine) {
        Lines all = new Lines(Characters.normalise(body), firstLine);
        FrontMatter front = FrontMatter.of(all);
        Outline outline = inItsSyntax(all.from(front.lines()), front);
        return new Outline(outline.blocks, outline.definitions, outline.slips, front);
    }

    /** AsciiDoc, reStructuredText and GNU NEWS files are rewritten as Markdown, so that one parser serves them all. */
    private static Outline inItsSyntax(Lines lines, FrontMatter front) {
        if (AsciiDocLines.recognises(lines)) {
            return MarkdownOutline.read(AsciiDocLines.asMarkdown(lines));
        }
        if (RestructuredLines.recognises(lines)) {
            return MarkdownOutline.read(RestructuredLines.asMarkdown(lines));
        }
        if (StarOutlineLines.recognises(lines)) {
            return MarkdownOutline.read(lines.rewritten(StarOutlineLines.asMarkdown(lines)));
        }
        if (front.lines() > 0 || MarkdownSigns.presentIn(lines)) {
            return MarkdownOutline.read(lines);
        }
        return CopiedOutline.read(lines);
    }

    /**
     * Splits Markdown into headings, bullets and paragraphs, without first checking whether the text is in some other
     * syntax.
     */
    public static Outline ofMarkdown(String body, int firstLine) {
        return MarkdownOutline.read(new Lines(Characters.normalise(body), firstLine));
    }

    public static Outline ofHtml(String body, int firstLine) {
        return HtmlOutline.read(body, firstLine);
    }
}
