package dev.relnotes.parse.format;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.LaterAttribution;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.section.LostBullets;
import dev.relnotes.parse.section.UnindentedContinuations;
import java.util.List;

/** Formats in which an entry may run over several paragraphs and lists, and ends at its credit: "(#12, @ada)". */
interface LongEntryFormat extends GeneratedFormat {
    @Override
    default List<Block> prepare(ReleaseBlocks release) {
        return UnindentedContinuations.nest(LostBullets.restore(release, this), this);
    }

    /** The generator adds exactly one "(#12, @ada)". Any such group before it was written by the entry's author. */
    @Override
    default int mostFullGroups() {
        return 1;
    }

    /**
     * Only a credit with an author ends an entry. A bare "(#12)" on its first line is a mention, and more may follow.
     */
    @Override
    default boolean isComplete(Attribution opening) {
        return !opening.authors().isEmpty();
    }

    /**
     * The generator's credit has an author or square brackets. It ends the entry even when it is in a nested bullet.
     */
    @Override
    default boolean closesBullet(LaterAttribution later) {
        Attribution found = later.found();
        boolean bracketed = !found.isEmpty() && later.written().contains("[");
        boolean generated = !found.authors().isEmpty() || bracketed;
        boolean creditsChild = later.nested() && later.followsChildThat(Attribution::isFull);
        return (generated && !creditsChild) || GeneratedFormat.super.closesBullet(later);
    }
}
