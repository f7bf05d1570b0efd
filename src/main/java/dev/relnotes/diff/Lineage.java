package dev.relnotes.diff;

import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.parse.format.HistoryStyle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the releases that a version is built on, which are called its lineage. These are all lower releases, except
 * patches of an older minor version that were made on a side branch, such as a 1.2.5 that came after 1.3.0. A release
 * that a compare link names as {@code previous} is always in the lineage.
 */
final class Lineage {
    private final History history;

    /**
     * The version that the user has. It counts as one of the releases that a newer version may be built on, even if the
     * notes have no section for it.
     */
    private final Version from;

    /**
     * The releases that a version is built on, newest first, and the lower releases that it is not built on, each with
     * the reason why.
     */
    record Path(List<Version> versions, Map<Version, String> skipped) {}

    Lineage(History history, Version from) {
        this.history = history;
        this.from = from;
    }

    /**
     * Returns the releases that the version {@code start} is built on, down to the version {@code floor}, or to the
     * oldest release if {@code floor} is null.
     */
    Path of(Version start, @Nullable Version floor) {
        List<Version> versions = new ArrayList<>(List.of(start));
        Map<Version, String> skipped = new LinkedHashMap<>();
        Set<Version> stated = new HashSet<>();
        Version current = start;
        String branchDate = null;
        for (Version candidate : history.below(start, from)) {
            if (floor != null && candidate.compareTo(floor) < 0) {
                break;
            }
            Version previous = previousOf(current);
            if (previous != null) {
                stated.add(previous);
            }
            String date = history.dateOf(current);
            if (!current.startsMinor()) {
                branchDate = null;
            } else if (date != null) {
                branchDate = date;
            }
            String reason = stated.contains(candidate) ? null : whyOffTheWay(candidate, current, branchDate);
            if (reason == null) {
                if (!candidate.sameMinor(current)) {
                    branchDate = null;
                }
                versions.add(candidate);
                current = candidate;
            } else {
                skipped.put(candidate, reason);
            }
        }
        return new Path(versions, skipped);
    }

    /**
     * Returns the reason why the version {@code current} is not built on the lower release {@code candidate}, or null
     * if it is. {@code branchDate} is the date on which the minor series of {@code current} began.
     */
    private @Nullable String whyOffTheWay(Version candidate, Version current, @Nullable String branchDate) {
        if (candidate.sameMinor(current)) {
            return null;
        }
        String date = candidate.startsMinor() ? history.dateOf(candidate) : history.earliestDateOf(candidate);
        boolean later = branchDate != null && date != null && date.compareTo(branchDate) > 0;
        if (candidate.startsMinor()) {
            // A minor release such as 1.3.0 that is above the user's version is always part of the upgrade, whatever
            // its date, since a mistyped date must not hide its changes.
            return later && candidate.compareTo(from) <= 0 ? "it was released after " + current : null;
        }
        String branch = "a patch of " + candidate.number(0) + "." + candidate.number(1);
        if (later) {
            return branch + " that came after " + current;
        }
        Version previous = previousOf(current);
        if (previous != null && previous.compareTo(candidate) < 0 && candidate.compareTo(from) <= 0) {
            // The release names a previous version below a patch that the user has, as when 1.3.0 follows 1.2.0 and the
            // user has 1.2.5. The release is then not built on that patch, so the upgrade may lose the patch's fixes.
            return branch + " that " + current + " does not follow";
        }
        String reason = history.styleAt(current).whyOlderPatchesAreLeftOut();
        return reason == null ? null : branch + "; " + reason;
    }

    /** The version that a release says it follows, or null if it names none. */
    @Nullable
    Version previousOf(Version version) {
        Release release = history.get(version);
        if (release == null) {
            return null;
        }
        Version previous = placed(release.previous());
        if (previous == null || previous.compareTo(version) < 0) {
            return previous;
        }
        // A release that names a newer version as its previous one could make a cycle, so this is an error. It is
        // ignored if the release names itself or is below the user's version, since neither can hide a change.
        if (!previous.equals(version) && version.compareTo(from) >= 0) {
            throw new RelnotesException(release.source() + ": " + version + " says that it follows " + previous
                    + ", which is not older, so the 'previous' links may form a cycle; correct that line");
        }
        return null;
    }

    /**
     * Returns the gap if notes are missing between a version and {@code parent}, the nearest known release that the
     * version is built on. Returns null if none are missing.
     */
    @Nullable
    Gap missingBelow(Version version, @Nullable Version parent) {
        HistoryStyle style = history.styleAt(version);
        Version previous = Optional.ofNullable(history.get(version))
                .map(style::requiredBefore)
                .map(this::placed)
                .filter(before -> !before.equals(version))
                .orElse(null);
        if (previous != null && !previous.marksBranchPoint()) {
            boolean parentIsOlder = parent != null && parent.compareTo(previous) < 0;
            Version floor = atLeastFrom(parentIsOlder ? parent : history.atOrBelow(previous));
            return previous.compareTo(floor) > 0 ? new Gap(floor.toString(), previous.toString()) : null;
        }
        Version floor = atLeastFrom(parent);
        return style.mustHaveReleaseBetween(floor, version) ? new Gap(floor.toString(), version.toString()) : null;
    }

    private Version atLeastFrom(@Nullable Version version) {
        return version == null || version.compareTo(from) < 0 ? from : version;
    }

    private @Nullable Version placed(@Nullable String name) {
        return Optional.ofNullable(Version.parse(name)).map(history::placed).orElse(null);
    }
}
