package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Separates a heading or a "Full Changelog" line from the paragraph or bullet that it was joined to because the writer
 * left no blank line between them.
 */
final class StrayLines {
    private static final int MAX_LABEL = 40;
    private static final int MAX_VERSION_LINE = 80;

    /**
     * Matches a Markdown heading that is stuck to the end of the previous line, as in "Add fins## 1.2.0". The "#" of
     * "C# 7.0" does not match.
     */
    private static final Pattern GLUED =
            Pattern.compile("(?<=[^#\\n])(#{2,4}|(?<=[.)])#) (?<heading>[^\\n#]++)$", Pattern.MULTILINE);

    private StrayLines() {}

    /** Splits off a heading that is stuck to the end of a line, as in "- Add fins (#4)## 1.2.0". */
    static List<Block> unglued(Block block) {
        Text text = block.text();
        Matcher glued = GLUED.matcher(text.plain());
        if (block.type() == Block.Type.CODE
                || !text.plain().contains("# ")
                || !glued.find()
                || text.has(glued.start(), Text.CODE)) {
            return List.of(block);
        }
        Text heading = text.slice(glued.start("heading"), glued.end());
        if (!isVersion(heading, true)) {
            return List.of(block);
        }
        int line = block.line()
                + (int) text.plain()
                        .substring(0, glued.start())
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
        List<Block> parts = new ArrayList<>();
        addPart(parts, block, text.slice(0, glued.start()), block.line(), line);
        parts.add(new Block(Block.Type.HEADING, glued.group(1).length(), heading, line, line));
        addPart(parts, block.as(Block.Type.PARAGRAPH, 0), text.from(glued.end()), line + 1, block.endLine());
        return parts;
    }

    static List<Block> split(Block block) {
        if (block.type() == Block.Type.PARAGRAPH && block.inList() && isVersion(block.text(), true)) {
            // A formatter indents a version that stood straight below a list, which makes it part of the last bullet.
            return List.of(block.as(Block.Type.PARAGRAPH, 0));
        }
        boolean paragraph = block.type() == Block.Type.PARAGRAPH && block.level() == 0;
        if ((!paragraph && !block.isBullet()) || !block.text().plain().contains("\n")) {
            return List.of(block);
        }
        String plain = block.text().plain();
        String terminated = plain + "\n";
        List<Block> parts = new ArrayList<>();
        int start = 0;
        int startLine = block.line();
        int line = block.line();
        boolean afterVersion = false;
        for (int at = 0, end; at < plain.length(); at = end + 1, line = Math.min(line + 1, block.endLine())) {
            end = terminated.indexOf('\n', at);
            boolean last = end == plain.length();
            boolean opening = paragraph && (at == 0 || afterVersion);
            boolean atEdge = opening || last;
            if (!atEdge && !paragraph) {
                continue;
            }
            Text text = block.text().slice(at, end);
            afterVersion = isVersion(text, opening);
            if (afterVersion || (atEdge && isStray(text, paragraph))) {
                addPart(parts, block, block.text().slice(start, at), startLine, line - 1);
                int number = last ? block.endLine() : line;
                parts.add(new Block(Block.Type.PARAGRAPH, 0, text, number, number));
                start = end;
                startLine = line + 1;
            }
        }
        addPart(parts, block, block.text().from(start), startLine, block.endLine());
        return parts;
    }

    private static void addPart(List<Block> parts, Block whole, Text text, int line, int endLine) {
        if (!text.isEmpty()) {
            parts.add(new Block(whole.type(), whole.level(), text, line, endLine));
        }
    }

    /**
     * Whether one line of a paragraph is really a release's heading. Below the paragraph's first line it must have a
     * date, since a wrapped sentence can also put a version at the start of a line.
     */
    private static boolean isVersion(Text line, boolean opensParagraph) {
        if (line.length() > MAX_VERSION_LINE || line.plain().endsWith(".")) {
            return false;
        }
        ReleaseHeading heading = ReleaseHeading.parse(line.plain());
        if (heading == null || heading.version() == null || heading.worded()) {
            return false;
        }
        boolean dated = heading.date() != null;
        boolean bare = heading.product().isEmpty();
        return opensParagraph ? (dated || bare) : (dated && bare);
    }

    /**
     * Whether a line inside a paragraph or bullet should stand on its own, because it is a "Full Changelog" link or a
     * label such as "BUG FIXES:". Inside a bullet, "Notes:" stays part of the entry.
     */
    private static boolean isStray(Text line, boolean outsideList) {
        String plain = line.plain();
        boolean label = plain.length() <= MAX_LABEL
                && plain.endsWith(":")
                && Character.isUpperCase(plain.charAt(0))
                && (outsideList
                        || plain.equals(plain.toUpperCase(Locale.ROOT))
                        || plain.matches("(?:New )?Features:|Bug ?[Ff]ixes:"))
                && Vocabulary.meaning(plain).isKnownHeading();
        return (label && (outsideList || Vocabulary.meaning(plain).kind() != null)) || CompareLink.ofLine(line) != null;
    }
}
