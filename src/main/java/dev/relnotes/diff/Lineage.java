package dev.relnotes.diff;

import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The releases that a version is built on: every lower one, but for the patch branches of older minor versions. A stated
 * {@code previous} can put a release on the way, and never takes one off it.
 */
final class Lineage {
    private final History history;

    /** The version that the user has. It is a stop on the way even if the input only names it. */
    private final Version from;

    /**
     * @param versions newest first, from the version itself
     * @param skipped the lower releases that are not on the way, each with the reason
     */
    record Path(List<Version> versions, Map<Version, String> skipped) {}

    Lineage(History history, Version from) {
        this.history = history;
        this.from = from;
    }

    /** @param floor the walk ends below this version; null goes to the oldest */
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
            branchDate = current.startsMinor() && date != null ? date : current.startsMinor() ? branchDate : null;
            String reason = stated.contains(candidate) ? null : whyOffTheWay(candidate, current, branchDate);
            if (reason == null) {
                branchDate = candidate.sameMinor(current) ? branchDate : null;
                versions.add(candidate);
                current = candidate;
            } else {
                skipped.put(candidate, reason);
            }
        }
        return new Path(versions, skipped);
    }

    /** @param branchDate when the current release's minor version began, if that is known */
    private @Nullable String whyOffTheWay(Version candidate, Version current, @Nullable String branchDate) {
        if (candidate.sameMinor(current)) {
            return null;
        }
        String date = candidate.startsMinor() ? history.dateOf(candidate) : history.earliestDateOf(candidate);
        boolean later = branchDate != null && date != null && date.compareTo(branchDate) > 0;
        if (candidate.startsMinor()) {
            // Above the user's version it is included whatever its date, which may be mistyped.
            return later && candidate.compareTo(from) <= 0 ? "it was released after " + current : null;
        }
        String branch = "a patch of " + candidate.number(0) + "." + candidate.number(1);
        if (later) {
            return branch + " that came after " + current;
        }
        Version previous = previousOf(current);
        if (previous != null && previous.compareTo(candidate) < 0 && candidate.compareTo(from) <= 0) {
            // The user has it already, so the link hides nothing here, and shows what the upgrade may lose.
            return branch + " that " + current + " does not follow";
        }
        return isByMinor(current) ? branch + "; the notes of the next minor version list its changes too" : null;
    }

    /** The version that a release says it follows, if that can be. */
    @Nullable
    Version previousOf(Version version) {
        Release release = history.get(version);
        Version previous = release == null ? null : Version.parse(release.previous());
        if (release == null || previous == null || previous.compareTo(version) < 0) {
            return previous;
        }
        // Every cycle has a link that does not go down. One below the user's version cannot hide a change.
        if (version.compareTo(from) >= 0) {
            throw new RelnotesException(release.source() + ": " + version + " says that it follows " + previous
                    + ", which is not older, so the 'previous' links may form a cycle; correct that line");
        }
        return null;
    }

    /** The notes that are missing between a version and the next one on the way, or null. */
    @Nullable
    Gap missingBelow(Version version, @Nullable Version parent) {
        Release release = history.atOrAbove(version);
        if (release == null || !release.format().listsEveryRelease()) {
            return null;
        }
        Version previous = previousOf(version);
        if (previous != null && !previous.marksBranchPoint()) {
            Version known = parent != null && parent.compareTo(previous) < 0 ? parent : history.atOrBelow(previous);
            Version floor = known == null || known.compareTo(from) < 0 ? from : known;
            return previous.compareTo(floor) > 0 ? new Gap(floor.toString(), previous.toString()) : null;
        }
        Version floor = parent == null || parent.compareTo(from) < 0 ? from : parent;
        return isByMinor(version) && skipsMinor(floor, version) ? new Gap(floor.toString(), version.toString()) : null;
    }

    private boolean isByMinor(Version version) {
        Release release = history.atOrAbove(version);
        return release != null && release.format().versionedByMinor();
    }

    /** Whether an X.Y.0 lies between the two. */
    private static boolean skipsMinor(Version lower, Version upper) {
        if (lower.compareTo(upper) >= 0 || upper.equals(Version.UNRELEASED)) {
            return false;
        }
        boolean unfinished = lower.startsMinor() && lower.prerelease();
        if (lower.sameMinor(upper)) {
            return unfinished && !upper.startsMinor();
        }
        return !isNextMinor(lower, upper) || unfinished || !upper.startsMinor();
    }

    static boolean isNextMinor(Version lower, Version upper) {
        return lower.number(0) == upper.number(0)
                ? upper.number(1) == lower.number(1) + 1
                : upper.number(0) == lower.number(0) + 1 && upper.number(1) == 0;
    }
}
