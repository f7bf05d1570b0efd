package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.Signatures;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.List;

/** Says how a format of release notes arranges the headings and lists inside one release. */
public interface SectionStyle extends EntryStyle {
    /**
     * Rewrites a release's text so that every change is a bullet, even one that was written as a plain line, a heading
     * or a paragraph. It also marks authors' names such as "(Ada Example)" at the ends of entries.
     */
    default List<Block> prepare(ReleaseBlocks release) {
        List<Block> blocks = HeadingEntries.asBullets(release.blocks(), this);
        // Lost bullets are restored only if no heading was read as a change. Under such a heading, a line like "By @ada
        // in #12" credits that change, and must not become an entry of its own.
        if (blocks.equals(release.blocks())) {
            blocks = LostBullets.restore(release, this).blocks();
        }
        return Signatures.mark(ProseEntries.asBullets(blocks, release.start() != null));
    }

    /**
     * Returns the defaults for an entry that stands under no heading: its kind of change, and whether it is breaking or
     * notable.
     */
    default SectionContext topContext() {
        return SectionContext.TOP;
    }

    /** Decides what a heading's section holds, such as entries or downloads, given what the section around it holds. */
    default Role roleOf(HeadingMeaning heading, Role outer) {
        boolean mentionsKindInProse = outer == Role.PROSE && heading.kind() != null && !heading.exact();
        if (heading.role() == Role.UNKNOWN || mentionsKindInProse) {
            return outer;
        }
        return heading.role() == Role.WHATS_NEW ? Role.NEUTRAL : heading.role();
    }

    /**
     * Returns the components that entries get from a heading which names no kind of change. By default a short heading
     * such as "Scheduler" is itself the component.
     */
    default List<String> componentsInHeading(String heading) {
        return HeadingStack.isAreaName(heading) ? List.of(heading) : List.of();
    }
}
