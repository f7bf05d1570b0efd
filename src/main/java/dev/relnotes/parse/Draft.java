package dev.relnotes.parse;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One release's blocks, and what its headings said about it, before its sections are read. */
final class Draft {
    final List<Block> blocks = new ArrayList<>();
    /** The block that started it; null for what precedes the first release, or for a body with no version heading. */
    final @Nullable Block start;

    @Nullable
    Version version;

    @Nullable
    String tag;

    @Nullable
    String title;

    String product = "";
    Dates.@Nullable Found date;
    boolean yanked;

    @Nullable
    Comparison comparison;
    /** A link from its heading into the project's repository. */
    @Nullable
    RepoLink link;

    int firstLine;
    int lastLine = Integer.MAX_VALUE;
    boolean hasBullets;
    boolean hasLevels;

    Draft(@Nullable Block start, int firstLine) {
        this.start = start;
        this.firstLine = firstLine;
    }

    @Nullable
    RepoLink repository() {
        return comparison != null && comparison.link() != null ? comparison.link() : link;
    }

    void add(Block block) {
        blocks.add(block);
        hasBullets |= block.isBullet();
        hasLevels |= block.isHeading() && block.level() > 0;
    }
}
