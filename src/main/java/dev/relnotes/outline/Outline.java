package dev.relnotes.outline;

import java.util.List;
import java.util.Map;

/**
 * A body as blocks.
 *
 * @param definitions Markdown's link definitions, by their label in lower case
 * @param slips faults of syntax that were read as their writer probably meant them
 */
public record Outline(List<Block> blocks, Map<String, Definition> definitions, List<Slip> slips) {
    /** A link definition: {@code [label]: url}. */
    public record Definition(String url, int line) {}

    /** A fault of syntax. */
    public record Slip(int line, String message) {}

    /** Reads Markdown or copied text, whichever the body is. Its lines end in {@code \n}. */
    public static Outline ofText(String body, int firstLine) {
        Lines lines = new Lines(Characters.normalise(body), firstLine);
        return MarkdownSigns.presentIn(lines) ? MarkdownOutline.read(lines) : CopiedOutline.read(lines);
    }

    public static Outline ofHtml(String body, int firstLine) {
        return HtmlOutline.read(body, firstLine);
    }
}
