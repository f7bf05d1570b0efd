package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.entry.EntryReader;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Nests an entry's unindented later paragraphs under its bullet, in formats where an attribution ends every entry. */
public final class UnindentedContinuations {
    private UnindentedContinuations() {}

    public static List<Block> nest(LostBullets.Restored release, EntryStyle style) {
        List<Block> blocks = withLinesJoined(release);
        List<Block> mended = new ArrayList<>(blocks);
        for (int at = 0, end; at < blocks.size(); at = end) {
            end = Block.end(blocks, at);
            boolean addressed = Audience.opening(blocks.get(at).text()) != null;
            if (blocks.get(at).isBullet()
                    && end < blocks.size()
                    && !startsAnew(blocks.get(end), addressed)
                    && EntryReader.attributionOf(blocks.subList(at, end), style).isEmpty()) {
                end = nestUpToAttribution(mended, end, addressed, style);
            }
        }
        return mended;
    }

    /**
     * In text that was copied without bullet signs, joins each line to the entry above until an attribution ends that.
     */
    private static List<Block> withLinesJoined(LostBullets.Restored release) {
        List<Block> blocks = new ArrayList<>(release.blocks());
        for (int i = 1; i < release.credited().length(); i++) {
            boolean aboveIsOpen =
                    release.restored().get(i - 1) && !release.credited().get(i - 1);
            if (aboveIsOpen
                    && release.restored().get(i)
                    && Audience.opening(blocks.get(i).text()) == null) {
                blocks.set(i, blocks.get(i).as(Block.Type.PARAGRAPH, 1));
            }
        }
        return blocks;
    }

    private static int nestUpToAttribution(List<Block> blocks, int from, boolean addressed, EntryStyle style) {
        int at = from;
        for (; at < blocks.size() && !startsAnew(blocks.get(at), addressed); at++) {
            if (blocks.get(at).type() != Block.Type.CODE
                    && !style.trailingAttribution(blocks.get(at).text())
                            .authors()
                            .isEmpty()) {
                for (int i = from; i <= at; i++) {
                    blocks.set(i, blocks.get(i).indented());
                }
                return at + 1;
            }
        }
        return at;
    }

    /**
     * Whether a block starts a new entry or section. After an "[OPERATOR]" bullet, only a bullet with such a tag does.
     */
    private static boolean startsAnew(Block block, boolean addressed) {
        if (block.isHeading()) {
            return block.level() > 0
                    || Vocabulary.meaning(block.text().plain()).isKnownHeading()
                    || ComponentHeading.parse(block.text().plain()) != null;
        }
        return block.isBullet() && block.level() == 1 && (!addressed || Audience.opening(block.text()) != null);
    }
}
