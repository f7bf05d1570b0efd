package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a warning box of any syntax as a paragraph that opens with "[!WARNING]". */
final class Alerts {
    static final String WARNING = "[!WARNING]";

    /** The line that opens a warning box in MkDocs, Docusaurus or Hugo, such as ":::warning". */
    private static final Pattern SITE_LABEL =
            Pattern.compile("(?:!!!|:::) ?(?:warning|caution|danger)\\b|\\{\\{[<%] ?(?:warning|caution) ?[>%]}}");

    private Alerts() {}

    static List<Block> joined(List<Block> blocks) {
        List<Block> joined = new ArrayList<>(blocks.size());
        for (Block block : blocks) {
            Block last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            boolean words = block.type() == Block.Type.PARAGRAPH || (block.isHeading() && block.level() == 0);
            if (words && last != null && last.isLoneAlert() && last.level() == block.level()) {
                Text text = last.text().join("\n", block.text());
                joined.set(joined.size() - 1, new Block(last.type(), last.level(), text, last.line(), block.endLine()));
            } else {
                joined.add(relabelled(block));
            }
        }
        return joined;
    }

    private static Block relabelled(Block paragraph) {
        Matcher label = SITE_LABEL.matcher(paragraph.text().plain());
        if (paragraph.type() != Block.Type.PARAGRAPH || !label.lookingAt()) {
            return paragraph;
        }
        return paragraph.withText(Text.of(WARNING).join("\n", paragraph.text().from(label.end())));
    }
}
