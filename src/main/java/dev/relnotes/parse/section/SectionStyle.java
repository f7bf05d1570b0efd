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
    /** The release's blocks as its writer meant them, ready to be sorted. */
    default List<Block> prepare(ReleaseBlocks release) {
        return Signatures.mark(
                ProseEntries.asBullets(LostBullets.restore(release, this).blocks(), release.start() != null));
    }

    /** What holds for an entry under no heading. */
    default SectionContext topContext() {
        return SectionContext.TOP;
    }

    /** What stands under a heading that is inside a section with the role {@code outer}. */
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
