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

/**
 * Restores the bullets of a list that was copied from a browser without them. A line is recognised as a list item by
 * the credit that ends it, such as "(#12, @ada)".
 */
public final class LostBullets {
    private static final int MAX_AREA_WORDS = 2;

    /**
     * A release's text after lost bullets were restored, with the indexes of the lines that became bullets and of the
     * lines that end in a credit such as "(#12, @ada)".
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
        // Notes that still have bullets and heading levels were not copied from a browser, so they have no lost bullets
        // to restore.
        if (release.hasBullets() && release.hasHeadingLevels()) {
            return new Restored(blocks, new BitSet(), credited);
        }
        int lines = 0;
        int bullets = 0;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            credited.set(i, (isLine(block) || block.isBullet()) && isCredited(block.text(), style));
            boolean entry = credited.get(i) || Audience.opening(block.text()) != null;
            if (entry && block.isBullet()) {
                bullets++;
            } else if (entry) {
                lines++;
            }
        }
        return lines > bullets
                ? new LostBullets(blocks, credited).withBullets()
                : new Restored(blocks, new BitSet(), credited);
    }

    /**
     * Whether a line ends in a clear credit such as "(#12, @ada)". A sentence that merely ends in a number, as "see
     * #12" does, is not credited.
     */
    private static boolean isCredited(Text line, AttributionStyle style) {
        Attribution found = style.trailingAttribution(line);
        boolean afterSentence =
                found.rest().plain().endsWith(".") && !line.plain().endsWith(".");
        return !found.prs().isEmpty()
                && (found.isFull()
                        || afterSentence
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
                            || (touchesList(i, restored) && readsAsEntry(block)));
            restored.set(i, entry);
            mended.add(entry ? block.as(Block.Type.BULLET, 1) : block);
        }
        return new Restored(mended, restored, credited);
    }

    /** Whether a line is directly above or below an entry, or directly below a heading such as "Bug Fixes". */
    private boolean touchesList(int index, BitSet restored) {
        if (index > 0 && follows(index)) {
            Block above = blocks.get(index - 1);
            boolean belowKind = above.isHeading()
                    && Vocabulary.meaning(above.text().plain()).isLabel();
            if (restored.get(index - 1) || belowKind) {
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
        boolean paragraph = block.type() == Block.Type.PARAGRAPH && !ProseEntries.isLineForEntry(block);
        return block.level() == 0 && (paragraph || block.isHeading());
    }

    /**
     * Whether a copied line with no bullet, pull request or author still reads as a change. "Bug Fixes" and a name such
     * as "Scheduler" are headings instead.
     */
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
