package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.AttributionStyle;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Some browsers copy a list without its bullet signs. Lines that end in an attribution give it away. */
public final class LostBullets {
    private static final int MAX_AREA_WORDS = 2;

    /**
     * @param restored the blocks that were made bullets
     * @param credited the lines and bullets that end in an attribution
     */
    public record Restored(List<Block> blocks, BitSet restored, BitSet credited) {}

    private final List<Block> blocks;
    private final BitSet credited;

    private LostBullets(List<Block> blocks, BitSet credited) {
        this.blocks = blocks;
        this.credited = credited;
    }

    public static Restored restore(ReleaseBlocks release, AttributionStyle style) {
        List<Block> blocks = release.blocks();
        BitSet credited = new BitSet();
        // Text with heading levels and bullets was not copied, and its paragraphs are prose.
        if (release.hasBullets() && release.hasHeadingLevels()) {
            return new Restored(blocks, new BitSet(), credited);
        }
        int linesOverBullets = 0;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            credited.set(i, (isLine(block) || block.isBullet()) && isCredited(block.text(), style));
            if (credited.get(i) || Audience.opening(block.text()) != null) {
                linesOverBullets += block.isBullet() ? -1 : 1;
            }
        }
        return linesOverBullets > 0
                ? new LostBullets(blocks, credited).withBullets()
                : new Restored(blocks, new BitSet(), credited);
    }

    /** With no bullet to vouch for it, a sentence that merely ends in a number is prose. */
    private static boolean isCredited(Text line, AttributionStyle style) {
        Attribution found = style.trailingAttribution(line);
        return !found.prs().isEmpty()
                && (found.isFull()
                        || found.rest().plain().endsWith(".") && !line.plain().endsWith(".")
                        || !Character.isDigit(line.plain().charAt(line.length() - 1)));
    }

    private Restored withBullets() {
        List<Block> mended = new ArrayList<>();
        BitSet restored = new BitSet();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            boolean entry = isLine(block)
                    && (credited.get(i)
                            || Audience.opening(block.text()) != null
                            || touchesList(i, restored) && readsAsEntry(block));
            restored.set(i, entry);
            mended.add(entry ? block.as(Block.Type.BULLET, 1) : block);
        }
        return new Restored(mended, restored, credited);
    }

    /** An uncredited line is an entry too where it touches one, or the heading of a kind. */
    private boolean touchesList(int index, BitSet restored) {
        if (index > 0 && follows(index)) {
            Block above = blocks.get(index - 1);
            if (restored.get(index - 1)
                    || above.isHeading()
                            && Vocabulary.meaning(above.text().plain()).isLabel()) {
                return true;
            }
        }
        return credited.get(index + 1)
                && follows(index + 1)
                && !blocks.get(index).isHeading();
    }

    private boolean follows(int index) {
        return blocks.get(index).line() == blocks.get(index - 1).endLine() + 1;
    }

    private static boolean isLine(Block block) {
        return block.level() == 0
                && (block.type() == Block.Type.PARAGRAPH && !ProseEntries.isLineForEntry(block) || block.isHeading());
    }

    /** A short line may be a heading or an entry; a known heading, or a word or two that could name an area, is a heading. */
    private static boolean readsAsEntry(Block block) {
        String line = block.text().plain();
        if (!block.isHeading()) {
            return !line.startsWith("Note") && !Boilerplate.isChrome(line);
        }
        HeadingMeaning meaning = Vocabulary.meaning(line);
        boolean area = meaning.role() == Role.UNKNOWN && line.split(" ", -1).length <= MAX_AREA_WORDS;
        return !line.isEmpty()
                && !area
                && !meaning.exact()
                && (meaning.role() == Role.UNKNOWN || meaning.role() == Role.CHANGES)
                && ComponentHeading.parse(line) == null;
    }
}
