package dev.relnotes.outline;

import java.util.List;

/**
 * One piece of a document: a heading, a bullet's first paragraph, another paragraph, a table or code.
 *
 * @param level for a heading, 1 to 6, or 0 when the input has no levels; for a bullet, its depth from 1; for anything
 *     else, the depth of the bullet that holds it, or 0
 * @param endLine the number of the piece's last line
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

    /**
     * Returns a heading's level, from 1 to 6. The result is 0 for a heading whose level is unknown, and for anything
     * that is not a heading.
     */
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

    /**
     * Returns the index just past the paragraph or bullet at {@code start}. For a bullet, everything that is nested
     * under it is skipped too.
     */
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

    /**
     * Returns a copy of this bullet or paragraph that is nested one list level less deeply. A top-level bullet is
     * returned unchanged.
     */
    public Block outdented() {
        boolean outermost = !inList() || (isBullet() && level == 1);
        return outermost ? this : as(type, level - 1);
    }

    /**
     * Returns a copy of this bullet or paragraph that is nested one list level deeper. A heading becomes a nested
     * paragraph.
     */
    public Block indented() {
        if (isHeading()) {
            return as(Type.PARAGRAPH, 1);
        }
        return as(type, level + 1);
    }

    public Block withText(Text newText) {
        return new Block(type, level, newText, line, endLine);
    }

    /** Returns this block marked as a warning, which makes the entry or note that holds it breaking. */
    public Block asWarning() {
        return withText(text.asWarning());
    }
}
