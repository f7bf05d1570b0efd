package dev.relnotes.outline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Gives the blocks of a box one shape in every syntax: a label such as "[!WARNING]" joined to its first words. */
final class Alerts {
    static final String WARNING = "[!WARNING]";

    /** A label with no words of its own, or with only a title: "[!WARNING] Fuel first:". */
    private static final Pattern LABEL = Pattern.compile("\\[![A-Za-z]++](?: .*:)?");

    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d");

    private Alerts() {}

    /** Applies boxes that are known by their lines. Boxes may be nested, as a warning inside a note is. */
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

    /** The boxes that are inside no other, in order. A box that holds a warning counts as a warning itself. */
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
     * The content of one box. A heading in it becomes a paragraph, and a list in it is ended by an empty paragraph, so
     * that nothing in the box speaks for a list that follows the box.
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
            framed.add(box.warns() ? inside.inWarningBox() : inside);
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
