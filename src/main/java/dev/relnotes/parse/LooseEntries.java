package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import java.util.ArrayList;
import java.util.List;

/** Puts entries back together where their list structure was lost, by a generator or by a browser's copy. */
final class LooseEntries {
    private LooseEntries() {}

    static List<Block> mend(Draft draft, Dialect dialect) {
        if (!draft.hasBullets) {
            return withBullets(draft.blocks, dialect);
        }
        return dialect.has(Rule.CLOSING_ATTRIBUTION) ? withRunawaysNested(draft.blocks, dialect) : draft.blocks;
    }

    /** Some browsers copy a list without its bullet signs. Lines that end in an attribution give it away. */
    private static List<Block> withBullets(List<Block> blocks, Dialect dialect) {
        if (blocks.stream().noneMatch(block -> isCredited(block, dialect))) {
            return blocks;
        }
        List<Block> mended = new ArrayList<>();
        boolean listing = false;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            // An uncredited line is an entry too where it touches one.
            boolean touches = listing && block.line() == blocks.get(i - 1).endLine() + 1
                    || i + 1 < blocks.size()
                            && blocks.get(i + 1).line() == block.endLine() + 1
                            && isCredited(blocks.get(i + 1), dialect);
            listing = isCredited(block, dialect)
                    || block.type() == Block.Type.PARAGRAPH
                            && touches
                            && !block.text().plain().startsWith("Note");
            mended.add(listing ? block.as(Block.Type.BULLET, 1) : block);
        }
        return mended;
    }

    private static boolean isCredited(Block block, Dialect dialect) {
        boolean line = block.type() == Block.Type.PARAGRAPH || block.isHeading() && block.level() == 0;
        return line
                && (!TrailingAttribution.of(block.text(), dialect).prs.isEmpty()
                        || Lead.audienceOf(block.text()) != null);
    }

    /** An entry whose later paragraphs are not indented runs on until its attribution. */
    private static List<Block> withRunawaysNested(List<Block> blocks, Dialect dialect) {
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
