package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.entry.EntryReader;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.words.Audience;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/**
 * Nests an entry's later paragraphs under its bullet when the writer did not indent them. This works in formats where
 * every entry ends in a credit such as "(#12, @ada)".
 */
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
     * In notes that were copied from a browser without bullets, joins each line to the entry above it, until a credit
     * such as "(#12, @ada)" ends that entry.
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
     * Whether a heading or bullet starts a new section or entry, rather than continuing the entry above. If that entry
     * opens with an audience such as "[OPERATOR]", a bullet is a new entry only if it has an audience too.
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
