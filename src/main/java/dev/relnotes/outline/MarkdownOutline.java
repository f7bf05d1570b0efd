package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.LinkInfo;
import org.commonmark.parser.beta.LinkProcessor;
import org.commonmark.parser.beta.LinkResult;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Splits Markdown into headings, bullets and paragraphs with the commonmark library. The text is parsed in pieces, so
 * that the syntax tree of a large changelog is never in memory at once.
 */
final class MarkdownOutline {
    private static final int CHUNKS_WORTH_THREADS = 8;

    private final List<Block> blocks = new ArrayList<>();
    private final Chunk chunk;

    private MarkdownOutline(Chunk chunk) {
        this.chunk = chunk;
    }

    static Outline read(Lines lines) {
        return read(SiteBoxes.of(lines));
    }

    static Outline read(BoxedLines boxed) {
        MarkdownRepair.Repaired repaired = MarkdownRepair.of(boxed.lines());
        Parser parser = Parser.builder()
                // The Markdown parser's HTML blocks and indented code blocks are switched off. Otherwise a bullet that
                // follows </summary>, or is indented by a tab, would not be read as a bullet.
                .enabledBlockTypes(Set.of(Heading.class, FencedCodeBlock.class, BlockQuote.class, ListBlock.class))
                .extensions(List.of(
                        StrikethroughExtension.builder().requireTwoTildes(true).build()))
                // The commonmark library silently flattens lists that are nested deeper than this, so its limit is set
                // above the depth at which relnotes reports an error.
                .maxOpenBlockParsers(4 * LimitException.MAX_DEPTH)
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .linkProcessor(new Definitions(repaired.definitions()))
                .build();
        Stream<Chunk> chunks = repaired.chunks().stream();
        if (repaired.chunks().size() >= CHUNKS_WORTH_THREADS) {
            chunks = chunks.parallel();
        }
        List<Block> blocks =
                chunks.flatMap(chunk -> blocksOf(chunk, parser).stream()).toList();
        return new Outline(Alerts.applied(blocks, boxed.boxes()), repaired.definitions(), repaired.slips());
    }

    private static List<Block> blocksOf(Chunk chunk, Parser parser) {
        MarkdownOutline reader = new MarkdownOutline(chunk);
        reader.walk(parser.parse(chunk.markdown()).getFirstChild(), 0);
        return reader.blocks;
    }

    private void walk(@Nullable Node first, int depth) {
        for (Node node = first; node != null; node = node.getNext()) {
            if (node instanceof ListItem) {
                item(node, depth + 1);
            } else if (node instanceof Heading heading && depth == 0) {
                add(Block.Type.HEADING, heading.getLevel(), inlines(node), node);
            } else if (node instanceof Paragraph || node instanceof Heading) {
                paragraph(node, depth);
            } else if (node instanceof FencedCodeBlock code) {
                add(Block.Type.CODE, depth, Text.code(code.getLiteral().stripTrailing()), node);
            } else {
                walk(node.getFirstChild(), depth);
            }
        }
    }

    private void item(Node item, int depth) {
        int line = firstLine(item);
        LimitException.checkDepth(depth, line);
        Node first = item.getFirstChild();
        if (first instanceof Paragraph || first instanceof Heading) {
            blocks.add(new Block(Block.Type.BULLET, depth, MarkdownInlines.of(first, line), line, lastLine(first)));
            walk(first.getNext(), depth);
        } else {
            blocks.add(new Block(Block.Type.BULLET, depth, Text.EMPTY, line, line));
            walk(first, depth);
        }
    }

    private void paragraph(Node node, int depth) {
        Text text = inlines(node);
        if (depth == 0 && BareHeadings.isBoldLine(text)) {
            add(Block.Type.HEADING, 0, text, node);
        } else {
            add(isTable(text.plain()) ? Block.Type.TABLE : Block.Type.PARAGRAPH, depth, text, node);
        }
    }

    /** Whether a paragraph is a table, which shows in a second line such as "|---|---|". */
    private static boolean isTable(String plain) {
        int start = plain.indexOf('\n') + 1;
        int end = start;
        while (end < plain.length() && "|-: ".indexOf(plain.charAt(end)) >= 0) {
            end++;
        }
        return start > 0
                && (end == plain.length() || plain.charAt(end) == '\n')
                && plain.lastIndexOf('|', end) >= start;
    }

    private Text inlines(Node node) {
        return MarkdownInlines.of(node, firstLine(node));
    }

    private void add(Block.Type type, int level, Text text, Node node) {
        if (!text.isEmpty() || type == Block.Type.HEADING) {
            blocks.add(new Block(type, level, text, firstLine(node), lastLine(node)));
        }
    }

    private int firstLine(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        if (spans.isEmpty()) {
            return firstLine(node.getParent());
        }
        return chunk.number(spans.get(0).getLineIndex());
    }

    private int lastLine(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        if (spans.isEmpty()) {
            return firstLine(node);
        }
        return chunk.number(spans.get(spans.size() - 1).getLineIndex());
    }

    /**
     * Resolves Markdown reference links such as "[docs][d]". The commonmark library cannot, because a large file is
     * parsed in pieces and the link's definition may be in another piece.
     */
    private record Definitions(Map<String, Outline.Definition> byLabel) implements LinkProcessor {
        private static final int MAX_LABEL = 999;

        @Override
        public @Nullable LinkResult process(LinkInfo link, Scanner scanner, InlineParserContext context) {
            if (link.destination() != null || byLabel.isEmpty()) {
                return LinkResult.none();
            }
            String label = link.label() == null || link.label().isEmpty() ? link.text(scanner) : link.label();
            if (label.length() > MAX_LABEL) {
                return LinkResult.none();
            }
            Outline.Definition definition = byLabel.get(label.toLowerCase(Locale.ROOT));
            if (definition == null) {
                return LinkResult.none();
            }
            return LinkResult.wrapTextIn(new Link(definition.url(), null), scanner.position());
        }
    }
}
