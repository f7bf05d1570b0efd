package dev.relnotes.outline;

import java.util.List;

/**
 * A heading, a bullet's first paragraph, or other content.
 *
 * @param level for a heading, 1 to 6, or 0 when the input has no levels; for a bullet, its depth from 1; for anything
 *     else, the depth of the bullet that holds it, or 0
 * @param endLine the block's last line
 */
public record Block(Type type, int level, Text text, int line, int endLine) {
    public enum Type {
        HEADING,
        BULLET,
        PARAGRAPH,
        CODE,
        TABLE
    }

    public boolean isHeading() {
        return type == Type.HEADING;
    }

    /** The level of a heading that has one; 0 for any other block. */
    public int headingLevel() {
        return isHeading() ? level : 0;
    }

    public boolean isBullet() {
        return type == Type.BULLET;
    }

    /** Whether this block is a bullet, or is nested under one. */
    public boolean inList() {
        return type != Type.HEADING && level > 0;
    }

    /** Whether this block is a heading, or a one-line paragraph outside any list, which may be meant as one. */
    public boolean standsAlone() {
        return type == Type.HEADING
                || (type == Type.PARAGRAPH && level == 0 && text.plain().indexOf('\n') < 0);
    }

    /** Whether this block is only "[!WARNING]" or "[!CAUTION]", so that the warning applies to the next block. */
    public boolean isLoneAlert() {
        return type == Type.PARAGRAPH
                && (text().plain().equalsIgnoreCase("[!WARNING]")
                        || text().plain().equalsIgnoreCase("[!CAUTION]"));
    }

    /** The index after the block at {@code start} and, if that is a bullet, after all that is nested under it. */
    public static int end(List<Block> blocks, int start) {
        int level = Math.max(1, blocks.get(start).level());
        int end = start + 1;
        while (blocks.get(start).isBullet()
                && end < blocks.size()
                && blocks.get(end).isInside(level)) {
            end++;
        }
        return end;
    }

    public static List<Text> texts(List<Block> blocks) {
        return blocks.stream().map(Block::text).toList();
    }

    private boolean isInside(int bulletLevel) {
        return inList() && (level > bulletLevel || (level == bulletLevel && !isBullet()));
    }

    public Block as(Type newType, int newLevel) {
        return new Block(newType, newLevel, text, line, endLine);
    }

    /** This block moved one list level outwards. A top-level bullet stays where it is. */
    public Block outdented() {
        boolean outermost = !inList() || (isBullet() && level == 1);
        return outermost ? this : as(type, level - 1);
    }

    /** This block moved one list level inwards, to nest it under a bullet. A heading becomes a paragraph. */
    public Block indented() {
        if (isHeading()) {
            return as(Type.PARAGRAPH, 1);
        }
        return as(type, level + 1);
    }

    public Block withText(Text newText) {
        return new Block(type, level, newText, line, endLine);
    }

    Block inWarningBox() {
        return withText(text.inWarningBox());
    }
}
