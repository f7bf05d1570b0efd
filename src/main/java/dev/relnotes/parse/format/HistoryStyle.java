package dev.relnotes.parse.format;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import org.jspecify.annotations.Nullable;

/** How the releases of a format relate to each other. A diff asks this to choose releases and to find gaps. */
public interface HistoryStyle {
    /** Why a diff to such a release leaves out the patches of older minor versions, or null if it takes them in. */
    default @Nullable String whyOlderPatchesAreLeftOut() {
        return null;
    }

    /** Whether a minor version's notes list every change since the one before, so that a fix they lack is missing. */
    default boolean listsEveryChange() {
        return false;
    }

    /** The version whose notes a diff needs just before this release's, or null if the release names none. */
    default @Nullable String requiredBefore(Release release) {
        return release.previous();
    }

    /** Whether the two numbers alone prove that a release lies between them, as 1.3.0 does between 1.2.0 and 1.4.0. */
    default boolean mustHaveReleaseBetween(Version lower, Version upper) {
        return false;
    }

    /**
     * Whether the release exists even if nobody wrote notes for it, as a GitHub release does, unlike a file's section.
     */
    default boolean existsWithoutNotes(Release release) {
        return release.source().endsWith("@" + release.tag()) || release.publisher() != null;
    }

    /** Whether this format only adds advice to a project's notes, and so passes over releases that need none. */
    default boolean isSupplement() {
        return false;
    }
}
