package dev.relnotes.parse.entry;

import dev.relnotes.outline.Text;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/**
 * Converts styled text, with its links, emphasis and code spans, into nodes that the commonmark library can render as
 * Markdown.
 */
final class InlineNodes {
    private static final Pattern UNSAFE_IN_URL = Pattern.compile("[\\x00- ()<\\\\]");

    private final String plain;

    private InlineNodes(String plain) {
        this.plain = plain;
    }

    /** Builds a paragraph. Its line breaks become spaces unless {@code keepsLines} is set, as it is for a table. */
    static Node paragraph(Text text, boolean keepsLines) {
        InlineNodes nodes = new InlineNodes(keepsLines ? text.plain() : text.oneLine());
        Node paragraph = new Paragraph();
        Node parent = paragraph;
        Text.Run before = new Text.Run(0, 0, 0, null);
        for (Text.Run run : text.runs()) {
            nodes.words(paragraph, before.end(), run.start());
            String url = run.url();
            if (url == null) {
                parent = paragraph;
            } else if (before.end() < run.start() || !url.equals(before.url())) {
                parent = child(paragraph, new Link(encoded(url), null));
            }
            nodes.styled(parent, run);
            before = run;
        }
        nodes.words(paragraph, before.end(), text.length());
        return paragraph;
    }

    private static String encoded(String url) {
        return UNSAFE_IN_URL
                .matcher(url)
                .replaceAll(sign -> "%%%02X".formatted((int) sign.group().charAt(0)));
    }

    /**
     * Adds a stretch of bold, italic or code text. Spaces at its ends go outside the markup, because Markdown does not
     * read "** word **" as bold.
     */
    private void styled(Node parent, Text.Run run) {
        int start = run.start();
        int end = run.end();
        while (start < end && plain.charAt(start) <= ' ') {
            start++;
        }
        while (end > start && plain.charAt(end - 1) <= ' ') {
            end--;
        }
        words(parent, run.start(), start);
        Node inner = start < end && standsFree(parent, start, end) ? emphasised(parent, run.style()) : parent;
        // Two Markdown code spans side by side would be parsed as one span with backticks inside, so the second is
        // written as plain text.
        if ((run.style() & Text.CODE) != 0 && start < end && !(inner.getLastChild() instanceof Code)) {
            inner.appendChild(new Code(plain.substring(start, end).replace('\n', ' ')));
        } else {
            words(inner, start, end);
        }
        words(parent, end, run.end());
    }

    /**
     * Whether bold or italic text has a gap on both sides. If it touches a word or other emphasis, a Markdown parser
     * may misread the asterisks, so it is written without them.
     */
    private boolean standsFree(Node parent, int start, int end) {
        Node before = parent.getLastChild();
        boolean afterGap = before == null
                || before instanceof SoftLineBreak
                || (before instanceof org.commonmark.node.Text && " \n([".indexOf(plain.charAt(start - 1)) >= 0);
        return afterGap && (end == plain.length() || " \n.,:;)!?".indexOf(plain.charAt(end)) >= 0);
    }

    private static Node emphasised(Node parent, int style) {
        Node node = parent;
        if ((style & Text.STRUCK) != 0) {
            node = child(node, new Strikethrough("~~"));
        }
        if ((style & Text.STRONG) != 0) {
            node = child(node, new StrongEmphasis("**"));
        }
        return (style & Text.EMPHASIS) == 0 ? node : child(node, new Emphasis("*"));
    }

    private void words(Node parent, int from, int to) {
        String[] lines = plain.substring(from, to).split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                parent.appendChild(new SoftLineBreak());
            }
            line(parent, lines[i]);
        }
    }

    private static void line(Node parent, String words) {
        if (parent.getLastChild() instanceof org.commonmark.node.Text last) {
            last.setLiteral(last.getLiteral() + words);
        } else if (!words.isEmpty()) {
            parent.appendChild(new org.commonmark.node.Text(words));
        }
    }

    private static Node child(Node parent, Node child) {
        parent.appendChild(child);
        return child;
    }
}
