package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.release.ReleaseStyle;
import dev.relnotes.parse.section.SectionStyle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way of writing release notes. It overrides what differs from the defaults of the stages, which it inherits: what
 * starts and ends a release, how a release's blocks are prepared, and which prefixes and attributions an entry may have.
 */
public interface NotesFormat extends ReleaseStyle, SectionStyle {
    Format name();

    /** Whether a whole file is in this format. Such a format cuts the file into releases, and has them all. */
    default boolean recognisesFile(List<Block> blocks) {
        return false;
    }

    /** How sure it is that one release of a file is in this format. The surest format gets the release. */
    default Certainty recognises(ReleaseEvidence release) {
        return Certainty.NONE;
    }

    /** The format of a release that shows no signs of any, in a file that is mostly in this one. */
    default NotesFormat forPlainRelease() {
        return Formats.of(Format.DEFAULT);
    }

    /** A PR that is sure to be the project's own, if the format has a way to tell. Otherwise the PRs' majority decides. */
    default @Nullable Ref pullOfProject(Release release) {
        return null;
    }

    /** What a format has recognised, from the weakest sign to the strongest. */
    enum Certainty {
        NONE,
        /** Only where the release stands. */
        PLACE,
        /** Phrases that people also write by hand. */
        WORDING,
        /** Headings of a template that several projects share. */
        TEMPLATE,
        /** What one generator prints. */
        GENERATOR,
        /** A tag of its own on the entries. */
        TAGS;

        Certainty when(boolean seen) {
            return seen ? this : NONE;
        }
    }
}
