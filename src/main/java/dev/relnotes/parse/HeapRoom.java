package dev.relnotes.parse;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.outline.Block;
import java.util.List;

/** Refuses notes that cannot fit the heap. Without this, Java collects garbage for a minute before it gives up. */
final class HeapRoom {
    /** The memory that one character of notes takes, measured on changelogs. It is held as input, text and Markdown. */
    private static final int BYTES_PER_CHARACTER = 3;

    private static final int BYTES_PER_BLOCK = 250;
    private static final double USABLE_SHARE = 0.8;
    private static final long MEGABYTE = 1 << 20;

    private HeapRoom() {}

    static void require(List<ReleaseDraft> drafts) {
        long bytes = 0;
        for (ReleaseDraft draft : drafts) {
            for (Block block : draft.part().blocks()) {
                bytes += BYTES_PER_BLOCK
                        + (long) BYTES_PER_CHARACTER
                                * block.text().withAddresses().length();
            }
        }
        long needed = (long) (bytes / USABLE_SHARE);
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap) {
            throw new RelnotesException("out of memory: these notes need about " + needed / MEGABYTE
                    + " MB, and Java has " + heap / MEGABYTE + " MB; set RELNOTES_JAVA_OPTS=-Xmx"
                    + 2 * needed / MEGABYTE + "m, or ask for fewer releases, as with --latest");
        }
    }
}
