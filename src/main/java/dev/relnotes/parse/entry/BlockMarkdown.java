package dev.relnotes.parse.entry;

import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/**
 * Writes blocks as Markdown, for the model's {@code markdown} fields: the same whatever syntax they came in. Commonmark
 * renders each block. They are joined here, since its renderer would set a blank line between a paragraph and its list.
 */
final class BlockMarkdown {
    private BlockMarkdown() {}

    /**
     * Renders an entry's words and details. {@code level} is the depth of its bullet, which indentation starts from.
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
