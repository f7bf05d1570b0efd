package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Gives warning and note boxes one form, whichever syntax drew them: a paragraph that starts with a label such as
 * "[!WARNING]", followed by the box's first words.
 */
final class Alerts {
    static final String WARNING = "[!WARNING]";

    /**
     * Matches the label of a warning or note box when nothing but a title follows it, as in "[!WARNING]" or "[!WARNING]
     * Fuel first:".
     */
    private static final Pattern LABEL = Pattern.compile("\\[![A-Za-z]++](?: .*:)?");

    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d");

    private Alerts() {}

    /**
     * Marks the paragraphs and bullets that lie inside warning or note boxes, going by each box's range of lines. Boxes
     * may be nested, as a warning inside a note is.
     */
    static List<Block> applied(List<Block> blocks, List<Box> boxes) {
        List<Block> result = new ArrayList<>(blocks.size());
        int at = 0;
        for (Box box : outermost(boxes)) {
            while (at < blocks.size() && blocks.get(at).line() < box.firstLine()) {
                result.add(blocks.get(at++));
            }
            int first = at;
            while (at < blocks.size() && blocks.get(at).line() <= box.lastLine()) {
                at++;
            }
            result.addAll(framed(blocks.subList(first, at), box));
        }
        result.addAll(blocks.subList(at, blocks.size()));
        return joined(result);
    }

    /**
     * Returns, in order, the warning and note boxes that are not nested in another box. A box that contains a warning
     * box counts as a warning itself.
     */
    private static List<Box> outermost(List<Box> boxes) {
        List<Box> outer = new ArrayList<>();
        for (Box box :
                boxes.stream().sorted(Comparator.comparingInt(Box::firstLine)).toList()) {
            int last = outer.size() - 1;
            if (last < 0 || box.firstLine() > outer.get(last).lastLine()) {
                outer.add(box);
            } else if (box.warns()) {
                outer.set(
                        last,
                        new Box(outer.get(last).firstLine(), outer.get(last).lastLine(), true));
            }
        }
        return outer;
    }

    /**
     * Prepares the content of a warning or note box so that it cannot affect the text after the box. A heading in the
     * box becomes a paragraph, and an empty paragraph is added to end a list in the box.
     */
    static List<Block> framed(List<Block> content, Box box) {
        List<Block> framed = new ArrayList<>();
        for (Block block : content) {
            Block inside = block;
            if (block.isHeading() && !VERSION.matcher(block.text().plain()).find()) {
                inside = block.as(Block.Type.PARAGRAPH, 0);
            }
            Block label = framed.size() == 1 ? framed.get(0) : null;
            if (label != null && LABEL.matcher(label.text().plain()).matches() && canJoin(label, inside)) {
                inside = join(framed.remove(0), inside);
            }
            framed.add(box.warns() ? inside.asWarning() : inside);
        }
        if (!framed.isEmpty()
                && !framed.get(0).inList()
                && framed.get(framed.size() - 1).inList()) {
            framed.add(new Block(Block.Type.PARAGRAPH, 0, Text.EMPTY, box.lastLine(), box.lastLine()));
        }
        return framed;
    }

    /** Joins each "[!WARNING]" that stands alone to the paragraph below it. */
    static List<Block> joined(List<Block> blocks) {
        List<Block> joined = new ArrayList<>(blocks.size());
        for (Block block : blocks) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).isLoneAlert() && canJoin(joined.get(last), block)) {
                joined.set(last, join(joined.get(last), block));
            } else {
                joined.add(block);
            }
        }
        return joined;
    }

    private static boolean canJoin(Block label, Block next) {
        boolean words = next.type() == Block.Type.PARAGRAPH || (next.isHeading() && next.level() == 0);
        return words && label.level() == next.level();
    }

    private static Block join(Block label, Block words) {
        Text text = label.text().join("\n", words.text());
        return new Block(label.type(), label.level(), text, label.line(), words.endLine());
    }
}
