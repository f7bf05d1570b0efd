package dev.relnotes.parse.entry;

import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/**
 * Writes an entry's or a note's text as Markdown, for its {@code markdown} field, whatever syntax the notes were
 * written in. The commonmark library renders each paragraph, bullet and code block. This class joins them, since the
 * library would put a blank line between a paragraph and its list.
 */
final class BlockMarkdown {
    private BlockMarkdown() {}

    /**
     * Writes an entry's first paragraph and everything nested under it as Markdown. {@code level} is the depth of the
     * entry's bullet, from which indentation is counted.
     */
    static String of(Text words, List<Block> details, int level) {
        StringBuilder out = new StringBuilder(rendered(InlineNodes.paragraph(words, false)));
        for (Block block : details) {
            if (block.text().isEmpty()) {
                continue;
            }
            int depth = block.isHeading() ? 0 : Math.max(0, block.level() - level);
            String indent = "  ".repeat(depth);
            if (!out.isEmpty()) {
                out.append(block.isBullet() ? "\n" : "\n\n");
            }
            out.append(block.isBullet() && depth > 0 ? indent.substring(2) + "- " : indent);
            out.append(rendered(node(block)).replace("\n", "\n" + indent));
        }
        return out.toString();
    }

    private static Node node(Block block) {
        if (block.type() != Block.Type.CODE) {
            return InlineNodes.paragraph(block.text(), block.type() == Block.Type.TABLE);
        }
        FencedCodeBlock code = new FencedCodeBlock();
        code.setLiteral(block.text().plain() + "\n");
        return code;
    }

    private static String rendered(Node node) {
        return ReadableMarkdown.render(node).stripTrailing();
    }
}
