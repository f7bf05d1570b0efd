package dev.relnotes.outline;

import java.util.List;
import java.util.Map;

/**
 * A body as blocks.
 *
 * @param definitions Markdown's link definitions, by their label in lower case
 * @param slips faults of syntax that were read as their writer probably meant them
 */
public record Outline(
        List<Block> blocks, Map<String, Definition> definitions, List<Slip> slips, FrontMatter frontMatter) {
    Outline(List<Block> blocks, Map<String, Definition> definitions, List<Slip> slips) {
        this(blocks, definitions, slips, FrontMatter.NONE);
    }

    Outline with(FrontMatter front) {
        return new Outline(blocks, definitions, slips, front);
    }
    /** A link definition: {@code [label]: url}. */
    public record Definition(String url, int line) {}

    /** A fault of syntax. */
    public record Slip(int line, String message) {}

    /** Reads a text in whichever syntax it has. Its lines end in {@code \n}. */
    public static Outline ofText(String body, int firstLine) {
        return TextSyntax.read(body, firstLine);
    }

    /** Reads a text that is known to be Markdown. */
    public static Outline ofMarkdown(String body, int firstLine) {
        return MarkdownOutline.read(new Lines(Characters.normalise(body), firstLine));
    }

    public static Outline ofHtml(String body, int firstLine) {
        return HtmlOutline.read(body, firstLine);
    }
}
