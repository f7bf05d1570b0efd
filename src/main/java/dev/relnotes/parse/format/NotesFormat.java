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

    /**
     * Whether a whole changelog file is written in this format. If so, no format is detected for its single releases.
     */
    default boolean recognisesFile(List<Block> blocks) {
        return false;
    }

    /**
     * Whether a file's name suggests this format of release notes. The name counts only if the file also has a
     * release's heading in this format.
     */
    default boolean recognisesName(String fileName) {
        return false;
    }

    /**
     * Returns how certain it is that one release's notes are written in this format. The release is read by the format
     * that is most certain.
     */
    default Certainty recognises(ReleaseEvidence release) {
        return Certainty.NONE;
    }

    /**
     * Returns the format in which to read a release that shows no sign of any format, when most other releases of its
     * changelog are written in this one.
     */
    default NotesFormat forPlainRelease() {
        return Formats.of(Format.DEFAULT);
    }

    /**
     * Returns a pull request of the release that is known to be in the project's own repository. If this is null, the
     * repository that the notes link to most often is taken as the project's.
     */
    default @Nullable Ref pullOfProject(Release release) {
        return null;
    }

    /** The kinds of evidence that release notes are written in a certain format, from the weakest to the strongest. */
    enum Certainty {
        NONE,
        /** The only evidence for the format is that the release stands alone, as on a GitHub release page. */
        PLACE,
        /**
         * The release has phrases that suggest a format but that people also write by hand, such as "What's Changed".
         */
        WORDING,
        /** The release has the headings of a template for notes that several projects share. */
        TEMPLATE,
        /** The release has text that only one generator of release notes prints, such as Kubernetes' "[SIG Node]". */
        GENERATOR,
        /** The release's entries have labels that only one format uses, such as Gardener's "[OPERATOR]". */
        TAGS;

        Certainty when(boolean seen) {
            return seen ? this : NONE;
        }
    }
}
