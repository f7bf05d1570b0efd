package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Frees a heading or a compare line that a missing blank line has joined to the paragraph beside it. */
final class StrayLines {
    private static final int MAX_LABEL = 40;

    private StrayLines() {}

    static List<Block> split(Block block) {
        Text text = block.text();
        int last = text.plain().lastIndexOf('\n');
        boolean paragraph = block.type() == Block.Type.PARAGRAPH && block.level() == 0;
        if (last < 0 || !paragraph && !block.isBullet()) {
            return List.of(block);
        }
        List<Block> parts = new ArrayList<>();
        int start = 0;
        int line = block.line();
        int first = text.plain().indexOf('\n');
        if (paragraph && (isStray(text.slice(0, first), true) || Boilerplate.isVersion(text.slice(0, first)))) {
            parts.add(new Block(Block.Type.PARAGRAPH, 0, text.slice(0, first), line, line));
            start = first;
            line++;
        }
        if (start < last && isStray(text.from(last), paragraph)) {
            parts.add(new Block(block.type(), block.level(), text.slice(start, last), line, block.endLine() - 1));
            parts.add(new Block(Block.Type.PARAGRAPH, 0, text.from(last), block.endLine(), block.endLine()));
        } else {
            parts.add(new Block(block.type(), block.level(), text.from(start), line, block.endLine()));
        }
        return parts;
    }

    /** Inside a bullet "Notes:" may introduce its own list, so there a label must be in capitals. */
    private static boolean isStray(Text line, boolean outsideList) {
        String plain = line.plain();
        boolean label = plain.length() <= MAX_LABEL
                && plain.endsWith(":")
                && Character.isUpperCase(plain.charAt(0))
                && (outsideList || plain.equals(plain.toUpperCase(Locale.ROOT)))
                && Vocabulary.meaning(plain).isKnownHeading();
        return label && (outsideList || Vocabulary.meaning(plain).kind() != null) || CompareLink.ofLine(line) != null;
    }
}
