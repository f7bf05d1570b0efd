package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a warning box one shape in every syntax: a paragraph that opens with "[!WARNING]", and goes on with its words. */
final class Alerts {
    static final String WARNING = "[!WARNING]";

    /** MkDocs, Docusaurus and Hugo. */
    private static final Pattern SITE_LABEL =
            Pattern.compile("(?:!!!|:::) ?(?:warning|caution|danger)\\b|\\{\\{[<%] ?(?:warning|caution) ?[>%]}}");

    private Alerts() {}

    static List<Block> joined(List<Block> blocks) {
        List<Block> joined = new ArrayList<>(blocks.size());
        for (Block block : blocks) {
            Block last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            boolean words = block.type() == Block.Type.PARAGRAPH || block.isHeading() && block.level() == 0;
            if (words && last != null && last.isLoneAlert() && last.level() == block.level()) {
                Text text = last.text().join("\n", block.text());
                joined.set(joined.size() - 1, new Block(last.type(), last.level(), text, last.line(), block.endLine()));
            } else {
                joined.add(block.type() == Block.Type.PARAGRAPH ? relabelled(block) : block);
            }
        }
        return joined;
    }

    private static Block relabelled(Block paragraph) {
        Matcher label = SITE_LABEL.matcher(paragraph.text().plain());
        if (!label.lookingAt()) {
            return paragraph;
        }
        Text rest = paragraph.text().from(label.end());
        return paragraph.withText(
                rest.isEmpty() ? Text.of(WARNING) : Text.of(WARNING).join("\n", rest));
    }
}
