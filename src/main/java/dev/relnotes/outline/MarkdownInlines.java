package dev.relnotes.outline;

import java.util.Objects;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.jspecify.annotations.Nullable;

/**
 * Converts a paragraph or heading that the commonmark library has parsed into a {@link Text}, which is its plain text
 * with the positions of links, emphasis and code.
 */
final class MarkdownInlines {
    private static final int MAX_NODES_IN_TAG = 64;

    private final TextBuilder out = new TextBuilder();
    private final int line;
    private int htmlStyle;
    private @Nullable String htmlUrl;

    private MarkdownInlines(int line) {
        this.line = line;
    }

    static Text of(Node block, int line) {
        MarkdownInlines inlines = new MarkdownInlines(line);
        inlines.children(block, 0, null, 0);
        return inlines.out.build();
    }

    private void children(Node parent, int style, @Nullable String url, int depth) {
        LimitException.checkDepth(depth, line);
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof org.commonmark.node.Text text) {
                append(text.getLiteral(), style, url);
            } else if (node instanceof Link link) {
                children(link, style, link.getDestination(), depth + 1);
            } else if (node instanceof Code code) {
                append(code.getLiteral(), style | Text.CODE, url);
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                append("\n", style, url);
            } else if (node instanceof HtmlInline html) {
                tag(html, style, url);
            } else if (node instanceof Image image) {
                children(image, style | Text.IMAGE, Objects.requireNonNullElse(url, image.getDestination()), depth + 1);
            } else {
                children(node, style | styleOf(node), url, depth + 1);
            }
        }
    }

    private static int styleOf(Node node) {
        if (node instanceof StrongEmphasis) {
            return Text.STRONG;
        }
        if (node instanceof Emphasis) {
            return Text.EMPHASIS;
        }
        return node instanceof Strikethrough ? Text.STRUCK : 0;
    }

    private void tag(HtmlInline node, int style, @Nullable String url) {
        String html = node.getLiteral();
        if (html.startsWith("<!--")) {
            return;
        }
        String name = HtmlTags.name(html, 0);
        boolean closing = html.startsWith("</");
        // An opening HTML tag that is never closed is kept as text, as in the entry "Support <details> in titles".
        boolean mentioned =
                html.length() == name.length() + 2 && !name.equals("br") && !name.equals("p") && !isClosed(node, name);
        if (!HtmlTags.isFormatting(name) || mentioned) {
            append(html, style, url);
        } else if (name.equals("a")) {
            htmlUrl = HtmlTags.href(html);
        } else if (name.equals("br") || name.equals("p") || name.equals("li") || name.equals("td")) {
            append("\n", 0, null);
        } else if (closing) {
            htmlStyle &= ~HtmlTags.style(name);
        } else {
            htmlStyle |= HtmlTags.style(name);
        }
    }

    private static boolean isClosed(Node opening, String name) {
        Node node = opening.getNext();
        for (int seen = 0; node != null && seen < MAX_NODES_IN_TAG; seen++) {
            if (node instanceof HtmlInline html && html.getLiteral().equalsIgnoreCase("</" + name + ">")) {
                return true;
            }
            node = node.getNext();
        }
        return node != null;
    }

    private void append(String piece, int style, @Nullable String url) {
        out.append(piece, style | htmlStyle, url == null ? htmlUrl : url);
    }
}
