package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.Signatures;
import dev.relnotes.parse.entry.EntryStyle;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.List;

/** How a format lays out the inside of a release. */
public interface SectionStyle extends EntryStyle {
    /** Makes bullets of all that is an entry, be it a line, a heading or a paragraph, and marks the names that sign. */
    default List<Block> prepare(ReleaseBlocks release) {
        List<Block> blocks = HeadingEntries.asBullets(release.blocks(), this);
        // Where headings are the entries, a credit on a line of its own is no bullet that has lost its sign.
        if (blocks.equals(release.blocks())) {
            blocks = LostBullets.restore(release, this).blocks();
        }
        return Signatures.mark(ProseEntries.asBullets(blocks, release.start() != null));
    }

    /** Returns the kind and marks of an entry that stands under no heading. */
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

    /** The components of the entries under a heading that names no kind. By default a short one names an area. */
    default List<String> componentsInHeading(String heading) {
        return HeadingStack.isAreaName(heading) ? List.of(heading) : List.of();
    }
}
