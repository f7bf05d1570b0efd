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
    /** What a block is. */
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

    /** Whether it is a bullet or stands inside one. */
    public boolean inList() {
        return type != Type.HEADING && level > 0;
    }

    /** Whether it is a heading, or a paragraph of one line that could be meant as one. */
    public boolean standsAlone() {
        return type == Type.HEADING
                || type == Type.PARAGRAPH && level == 0 && text().plain().indexOf('\n') < 0;
    }

    /** Whether it is "[!WARNING]" or "[!CAUTION]" with no words of its own, which speaks of the next block. */
    public boolean isLoneAlert() {
        return type == Type.PARAGRAPH
                && (text().plain().equalsIgnoreCase("[!WARNING]")
                        || text().plain().equalsIgnoreCase("[!CAUTION]"));
    }

    /** Where the block at {@code start} ends, with all that is nested in it if it is a bullet. */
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
        return !isHeading() && level >= (isBullet() ? bulletLevel + 1 : bulletLevel);
    }

    public Block as(Type newType, int newLevel) {
        return new Block(newType, newLevel, text, line, endLine);
    }

    /** The block one list level further out; a bullet of the first level stays one. */
    public Block outdented() {
        return inList() ? as(type, Math.max(isBullet() ? 1 : 0, level - 1)) : this;
    }

    /** The block as a detail of a bullet that is put in front of it. */
    public Block indented() {
        return isHeading() ? as(Type.PARAGRAPH, 1) : as(type, level + 1);
    }

    public Block withText(Text newText) {
        return new Block(type, level, newText, line, endLine);
    }
}
