package dev.relnotes.outline;

import org.commonmark.internal.InlineParserImpl;
import org.commonmark.node.CustomNode;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.jspecify.annotations.Nullable;

/**
 * Commonmark's inline parser, put off for the bullets: they are most of a changelog, and a question about one release
 * never needs those of the others.
 */
final class DeferredInlines implements InlineParser {
    private final InlineParser parser;
    private final boolean hasDefinitions;

    /** Stands in the tree for the inline nodes of a bullet. */
    final class Pending extends CustomNode {
        private final String markdown;

        private Pending(String markdown) {
            this.markdown = markdown;
        }

        InlineContent onLine(int line) {
            return new Deferred(markdown, line);
        }
    }

    DeferredInlines(InlineParserContext context, boolean hasDefinitions) {
        this.parser = new InlineParserImpl(context);
        this.hasDefinitions = hasDefinitions;
    }

    @Override
    public void parse(SourceLines lines, Node node) {
        boolean opensBullet = node.getParent() instanceof ListItem && node.getPrevious() == null;
        String markdown = opensBullet && lines.getLines().size() == 1
                ? lines.getLines().get(0).getContent().toString()
                : null;
        if (markdown != null && showsAllItSays(markdown)) {
            node.appendChild(new Pending(markdown));
        } else {
            parser.parse(lines, node);
        }
    }

    /** A tag, a numbered entity or a reference link would add to the text what a search of its Markdown cannot find. */
    private boolean showsAllItSays(String markdown) {
        for (int at = hasDefinitions ? markdown.indexOf(']') : -1; at >= 0; at = markdown.indexOf(']', at + 1)) {
            if (!markdown.startsWith("(", at + 1)) {
                return false;
            }
        }
        return markdown.indexOf('<') < 0 && (markdown.indexOf('&') < 0 || markdown.indexOf(';') < 0);
    }

    /** Releases are read on several threads, and commonmark's parser has state. */
    private synchronized Node parsed(String markdown) {
        Node paragraph = new Paragraph();
        parser.parse(SourceLines.of(SourceLine.of(markdown, null)), paragraph);
        return paragraph;
    }

    private final class Deferred implements InlineContent {
        private final String markdown;
        private final int line;
        private @Nullable Text text;

        Deferred(String markdown, int line) {
            this.markdown = markdown;
            this.line = line;
        }

        @Override
        public Text text() {
            if (text == null) {
                text = MarkdownInlines.of(parsed(markdown), line);
            }
            return text;
        }

        @Override
        public boolean mayHave(String words) {
            return !words.equals("\n") && markdown.contains(words);
        }

        @Override
        public boolean mayOpenWith(char sign) {
            int at = 0;
            while (at < markdown.length() && markdown.charAt(at) != sign && !Character.isLetter(markdown.charAt(at))) {
                at++;
            }
            return at < markdown.length() && markdown.charAt(at) == sign;
        }

        @Override
        public String written() {
            return markdown;
        }
    }
}
