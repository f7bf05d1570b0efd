package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import java.util.ArrayList;
import java.util.List;

/** Where an attribution closes every entry, one whose later paragraphs are not indented runs on until its own. */
final class Runaways {
    private Runaways() {}

    static List<Block> nest(List<Block> blocks, Dialect dialect) {
        List<Block> mended = new ArrayList<>(blocks);
        int at = 0;
        while (at < blocks.size()) {
            int end = blocks.get(at).isBullet() ? Item.end(blocks, at) : at + 1;
            boolean addressed = Lead.audienceOf(blocks.get(at).text()) != null;
            if (blocks.get(at).isBullet()
                    && end < blocks.size()
                    && !startsAnew(blocks.get(end), addressed)
                    && new Item(blocks.subList(at, end), dialect, false).attribution.isEmpty()) {
                end = nestRunaway(mended, end, addressed, dialect);
            }
            at = end;
        }
        return mended;
    }

    private static int nestRunaway(List<Block> blocks, int from, boolean addressed, Dialect dialect) {
        int at = from;
        for (; at < blocks.size() && !startsAnew(blocks.get(at), addressed); at++) {
            if (blocks.get(at).type() != Block.Type.CODE
                    && !TrailingAttribution.of(blocks.get(at).text(), dialect)
                            .authors
                            .isEmpty()) {
                for (int i = from; i <= at; i++) {
                    Block block = blocks.get(i);
                    blocks.set(
                            i,
                            block.isHeading()
                                    ? block.as(Block.Type.PARAGRAPH, 1)
                                    : block.as(block.type(), block.level() + 1));
                }
                return at + 1;
            }
        }
        return at;
    }

    /** Where entries start with an audience, a bullet that has none is part of the entry above. */
    private static boolean startsAnew(Block block, boolean addressed) {
        if (block.isHeading()) {
            return block.level() > 0
                    || Vocabulary.meaning(block.text().plain()).isKnownHeading()
                    || ComponentHeading.parse(block.text().plain()) != null;
        }
        return block.isBullet() && block.level() == 1 && (!addressed || Lead.audienceOf(block.text()) != null);
    }
}
