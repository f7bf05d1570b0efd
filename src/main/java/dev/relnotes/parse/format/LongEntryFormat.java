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

    /**
     * The tool that generates these notes ends each entry with exactly one credit such as "(#12, @ada)". An earlier
     * credit was written by the entry's author, and stays in the text.
     */
    @Override
    default int mostFullGroups() {
        return 1;
    }

    /**
     * An entry of several paragraphs ends only at a credit with an author, such as "(#12, @ada)". A bare "(#12)" in the
     * first paragraph may be only a mention, so the later paragraphs are searched too.
     */
    @Override
    default boolean isComplete(Attribution opening) {
        return !opening.authors().isEmpty();
    }

    /**
     * Whether a credit on a later line of a bullet belongs to the whole entry. One that a generator wrote does so even
     * inside a nested bullet. It is known by its author or square brackets: "(#12, @ada) [SIG Node]".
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
