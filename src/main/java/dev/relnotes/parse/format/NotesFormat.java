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
 * A way of writing release notes. Each stage of the parser has an interface with default behaviour, and a format
 * overrides only what it does differently. For example, DebianFormat overrides what a release's heading looks like.
 */
public interface NotesFormat extends ReleaseStyle, SectionStyle, HistoryStyle {
    Format name();

    /** Whether the whole file is in this format. If so, its releases are not judged one by one. */
    default boolean recognisesFile(List<Block> blocks) {
        return false;
    }

    /** Whether a file with this name is in this format, provided that it has a heading of one of its releases. */
    default boolean recognisesName(String fileName) {
        return false;
    }

    /** How strongly one release shows the signs of this format. The format with the strongest signs reads it. */
    default Certainty recognises(ReleaseEvidence release) {
        return Certainty.NONE;
    }

    /** The format for a release that shows no signs of any format, when most of its file is in this one. */
    default NotesFormat forPlainRelease() {
        return Formats.of(Format.DEFAULT);
    }

    /** A pull request known to be in the project's own repository, or null to go by the most linked repository. */
    default @Nullable Ref pullOfProject(Release release) {
        return null;
    }

    /** The kinds of sign by which a format is recognised, from the weakest to the strongest. */
    enum Certainty {
        NONE,
        /** The text shows nothing, but the release stands alone, as on a GitHub release page. */
        PLACE,
        /** It has phrases that people also write by hand, such as "What's Changed". */
        WORDING,
        /** It has the headings of a template that several projects share. */
        TEMPLATE,
        /** It has text that only one generator prints, such as "[SIG Node]". */
        GENERATOR,
        /** Its entries have tags that no other format uses, such as "[OPERATOR]". */
        TAGS;

        Certainty when(boolean seen) {
            return seen ? this : NONE;
        }
    }
}
