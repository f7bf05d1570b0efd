package dev.relnotes.parse.format;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import org.jspecify.annotations.Nullable;

/**
 * Says how the releases in one format of notes build on each other. An upgrade's diff uses this to choose the releases
 * to include, and to find releases whose notes are missing.
 */
public interface HistoryStyle {
    /**
     * Returns the reason why an upgrade from 1.2.0 to 1.3.0 should leave out the notes of patches such as 1.2.1, or
     * null if it should include them.
     */
    default @Nullable String whyOlderPatchesAreLeftOut() {
        return null;
    }

    /**
     * Whether the notes of a minor version such as 1.3.0 list every change since 1.2.0. If so, a fix from 1.2.5 that
     * they do not list may really be missing from 1.3.0.
     */
    default boolean listsEveryChange() {
        return false;
    }

    /**
     * Returns the version that this release says it follows, whose notes an upgrade's diff therefore needs too, or null
     * if the release names none.
     */
    default @Nullable String requiredBefore(Release release) {
        return release.previous();
    }

    /**
     * Whether two version numbers alone prove that another release lies between them, as 1.3.0 must between 1.2.0 and
     * 1.4.0.
     */
    default boolean mustHaveReleaseBetween(Version lower, Version upper) {
        return false;
    }

    /**
     * Whether a release is listed even if nobody wrote notes for it. A GitHub release is, while a section of a
     * changelog file is not.
     */
    default boolean existsWithoutNotes(Release release) {
        return release.source().endsWith("@" + release.tag()) || release.publisher() != null;
    }

    /**
     * Whether notes in this format only add advice to a project's changelog, as an upgrade guide does. Such notes skip
     * the releases that need no advice.
     */
    default boolean isSupplement() {
        return false;
    }
}
