package dev.relnotes.query;

import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows a release back through its ancestors. Patch branches are not ancestors of the next minor version. */
final class Lineage {
    private final Map<Version, Version> outOfOrder = new TreeMap<>();
    private final History history;
    /** The version that the user has. It is a stop on the way even if the input only names it. */
    private final Version from;

    /**
     * From a version to its parent.
     *
     * @param stated whether the notes name the parent, so that no release between them can matter
     * @param missing the notes that this step jumps over
     */
    record Step(
            Version version,
            @Nullable Version parent,
            boolean stated,
            @Nullable Gap missing) {}

    Lineage(History history, Version from) {
        this.history = history;
        this.from = from;
    }

    /** The steps from a version down to the oldest, newest first. */
    List<Step> of(Version start) {
        List<Step> steps = new ArrayList<>();
        Version version = start;
        while (version != null) {
            Step step = step(version);
            steps.add(step);
            version = step.parent;
        }
        return steps;
    }

    /** The minor versions that were skipped for their date alone, which a mistyped year would also cause; and what skipped each. */
    Map<Version, Version> outOfOrder() {
        return outOfOrder;
    }

    private Step step(Version version) {
        Release release = history.get(version);
        Version previous = release == null ? null : Version.parse(release.previous());
        // Every cycle has a link that does not go down. One below the user's version cannot hide a change.
        if (release != null && previous != null && previous.compareTo(version) >= 0) {
            if (version.compareTo(from) >= 0) {
                throw new RelnotesException(release.source() + ": " + version + " says that it follows " + previous
                        + ", which is not older, so the 'previous' links may form a cycle; correct that line");
            }
            previous = null;
        }
        if (previous != null && (history.get(previous) != null || previous.equals(from))) {
            return new Step(version, previous, true, null);
        }
        boolean byMinor = isByMinor(history.atOrAbove(version));
        Version parent = nextLower(version, release == null ? null : release.date(), byMinor);
        Version floor = parent == null || parent.compareTo(from) < 0 ? from : parent;
        if (previous != null && !previous.marksBranchPoint()) {
            return new Step(
                    version,
                    parent,
                    false,
                    previous.compareTo(floor) > 0 ? new Gap(floor.toString(), previous.toString()) : null);
        }
        return new Step(
                version,
                parent,
                false,
                byMinor && skipsMinor(floor, version) ? new Gap(floor.toString(), version.toString()) : null);
    }

    private static boolean isByMinor(@Nullable Release release) {
        return release != null && release.format().versionedByMinor();
    }

    private @Nullable Version nextLower(Version version, @Nullable String date, boolean byMinor) {
        Version lower = null;
        for (Map.Entry<Version, Release> candidate : history.below(version)) {
            String itsDate = candidate.getValue().date();
            boolean later = version.startsMinor() && date != null && itsDate != null && itsDate.compareTo(date) > 0;
            if (later
                    && candidate.getKey().startsMinor()
                    && !candidate.getKey().prerelease()
                    && candidate.getKey().compareTo(from) > 0) {
                outOfOrder.put(candidate.getKey(), version);
            }
            if (!later && !(byMinor && isOtherPatch(candidate.getKey(), version))) {
                lower = candidate.getKey();
                break;
            }
        }
        boolean namedOnly =
                history.get(from) == null && from.compareTo(version) < 0 && !(byMinor && isOtherPatch(from, version));
        return namedOnly && (lower == null || from.compareTo(lower) > 0) ? from : lower;
    }

    private static boolean isOtherPatch(Version candidate, Version version) {
        return !candidate.startsMinor() && !candidate.sameMinor(version);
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
        boolean nextMinor = lower.number(0) == upper.number(0)
                ? upper.number(1) == lower.number(1) + 1
                : upper.number(0) == lower.number(0) + 1 && upper.number(1) == 0;
        return !nextMinor || unfinished || !upper.startsMinor();
    }
}
