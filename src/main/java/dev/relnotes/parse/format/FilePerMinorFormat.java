package dev.relnotes.parse.format;

import dev.relnotes.model.Version;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import org.jspecify.annotations.Nullable;

/** Formats that keep one file for each minor version, whose X.Y.0 lists all changes since the X.Y.0 before. */
interface FilePerMinorFormat extends GeneratedFormat {
    @Override
    default Role roleOf(HeadingMeaning heading, Role outer) {
        Role role = GeneratedFormat.super.roleOf(heading, outer);
        return outer == Role.WHATS_NEW || heading.role() == Role.WHATS_NEW ? Role.WHATS_NEW : role;
    }

    /** A release with no signs of its own keeps the file's format, so that a diff treats all its releases alike. */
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
