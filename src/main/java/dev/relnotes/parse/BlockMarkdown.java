package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;

/** Writes blocks back as Markdown, for the model's {@code markdown} fields: the same whatever syntax they came in. */
final class BlockMarkdown {
    private BlockMarkdown() {}

    /** An entry's words and its details, which stood inside a bullet at {@code level}. */
    static String of(Text words, List<Block> details, int level) {
        StringBuilder out = new StringBuilder(words.length() + 16);
        InlineMarkdown.append(out, words, " ");
        return append(out, details, level);
    }

    static String of(List<Block> blocks, int level) {
        return append(new StringBuilder(), blocks, level);
    }

    private static String append(StringBuilder out, List<Block> blocks, int level) {
        for (Block block : blocks) {
            if (block.text().isEmpty()) {
                continue;
            }
            int depth = block.isHeading() ? 0 : Math.max(0, block.level() - level);
            String indent = "  ".repeat(depth);
            out.append(out.isEmpty() ? "" : block.isBullet() ? "\n" : "\n\n");
            if (block.type() == Block.Type.CODE) {
                String fence = InlineMarkdown.ticksAround(block.text().plain(), 3);
                out.append(indent)
                        .append((fence + "\n" + block.text().plain() + "\n" + fence).replace("\n", "\n" + indent));
            } else {
                out.append(block.isBullet() && depth > 0 ? indent.substring(2) + "- " : indent);
                InlineMarkdown.append(out, block.text(), block.type() == Block.Type.TABLE ? "\n" + indent : " ");
            }
        }
        return out.toString();
    }
}
