package dev.relnotes.outline;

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
                || type == Type.PARAGRAPH && level == 0 && text.plain().indexOf('\n') < 0;
    }

    public Block as(Type newType, int newLevel) {
        return new Block(newType, newLevel, text, line, endLine);
    }

    public Block withText(Text newText) {
        return new Block(type, level, newText, line, endLine);
    }
}
