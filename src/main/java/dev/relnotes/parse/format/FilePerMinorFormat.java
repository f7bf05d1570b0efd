package dev.relnotes.parse.format;

import dev.relnotes.model.Version;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import org.jspecify.annotations.Nullable;

/**
 * Is implemented by formats that keep one changelog file for each minor version, as Kubernetes does. In them, the notes
 * of 1.3.0 list all changes since 1.2.0.
 */
interface FilePerMinorFormat extends GeneratedFormat {
    @Override
    default Role roleOf(HeadingMeaning heading, Role outer) {
        Role role = GeneratedFormat.super.roleOf(heading, outer);
        return outer == Role.WHATS_NEW || heading.role() == Role.WHATS_NEW ? Role.WHATS_NEW : role;
    }

    /**
     * A release whose own text does not show a format is read in the format of the rest of its changelog, so that an
     * upgrade's diff treats all releases of that file alike.
     */
    @Override
    default NotesFormat forPlainRelease() {
        return this;
    }

    @Override
    default @Nullable String whyOlderPatchesAreLeftOut() {
        return "the notes of the next minor version list its changes too";
    }

    @Override
    default boolean listsEveryChange() {
        return true;
    }

    @Override
    default boolean mustHaveReleaseBetween(Version lower, Version upper) {
        if (lower.compareTo(upper) >= 0 || upper.equals(Version.UNRELEASED)) {
            return false;
        }
        boolean unfinished = lower.startsMinor() && lower.prerelease();
        if (lower.sameMinor(upper)) {
            return unfinished && !upper.startsMinor();
        }
        return !upper.isNextMinorAfter(lower) || unfinished || !upper.startsMinor();
    }
}
