package dev.relnotes.parse.format;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.LaterAttribution;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.section.LostBullets;
import dev.relnotes.parse.section.UnindentedContinuations;
import java.util.List;

/** What the formats share whose entries run over paragraphs and lists, until an attribution closes them. */
interface LongEntryFormat extends GeneratedFormat {
    @Override
    default List<Block> prepare(ReleaseBlocks release) {
        return UnindentedContinuations.nest(LostBullets.restore(release, this), this);
    }

    /** The generator adds one group. */
    @Override
    default int mostFullGroups() {
        return 1;
    }

    /** A number alone at the end of the first line is the author's own mention. */
    @Override
    default boolean isComplete(Attribution opening) {
        return !opening.authors().isEmpty();
    }

    /** The generator's attribution has an author or square brackets, and may end a nested bullet. */
    @Override
    default boolean closesBullet(LaterAttribution later) {
        Attribution found = later.found();
        boolean generated = !found.authors().isEmpty()
                || !found.isEmpty() && later.written().contains("[");
        return generated && (!later.nested() || !later.followsChildThat(Attribution::isFull))
                || GeneratedFormat.super.closesBullet(later);
    }
}
