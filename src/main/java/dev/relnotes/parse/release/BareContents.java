package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import java.util.List;

/** Recognises a table of contents that has lost its bullets and links, whose lines would pass for releases. */
final class BareContents {
    private static final int MAX_CHROME_BLOCKS = 100;

    private BareContents() {}

    /** Drops such a table, and all above it. It ends where its first line appears again as a heading. */
    static List<Block> droppedFrom(List<Block> blocks) {
        for (int at = 0; at + 1 < Math.min(blocks.size(), MAX_CHROME_BLOCKS); at++) {
            Block first = blocks.get(at + 1);
            if (blocks.get(at).text().plain().startsWith("Table of Contents")
                    && first.standsAlone()
                    && first.level() == 0
                    && Boilerplate.isVersion(first.text())) {
                for (int again = at + 2;
                        again < blocks.size() && !blocks.get(again).isBullet();
                        again++) {
                    if (blocks.get(again).text().plain().equals(first.text().plain())) {
                        return blocks.subList(again, blocks.size());
                    }
                }
            }
        }
        return blocks;
    }
}
