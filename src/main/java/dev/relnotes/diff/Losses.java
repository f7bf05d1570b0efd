package dev.relnotes.diff;

import dev.relnotes.diff.ChangeIndex.Change;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import dev.relnotes.parse.format.Formats;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The changes that an upgrade may lose. For example, 1.2.5 has a fix that the notes of 1.3.0 do not list.
 *
 * @param lossless the lowest stable version, at or above the one being upgraded to, that loses nothing; null if there
 *     is none
 */
record Losses(List<Row> rows, @Nullable String lossless) {
    static Losses of(UpgradeRange range) {
        ChangeIndex own = ChangeIndex.of(range.releases(range.branch()).stream()
                .filter(patch -> mayBeLacking(patch, range))
                .toList());
        if (own.changes().isEmpty()) {
            return new Losses(List.of(), null);
        }
        range.releases(range.shared()).forEach(release -> own.noteHad(release, ChangeIndex.Match.REPEAT));
        List<Change> added =
                own.changes().stream().filter(change -> change.had.isEmpty()).toList();
        Map<Version, Set<Change>> found = new HashMap<>();
        Function<List<Version>, List<Change>> lostOn = way -> {
            Set<Change> kept = new HashSet<>();
            way.forEach(version -> kept.addAll(
                    found.computeIfAbsent(version, key -> keptBy(range.history().get(key), own, added))));
            return added.stream().filter(change -> !kept.contains(change)).toList();
        };
        List<Change> lost = lostOn.apply(range.ahead());
        List<Row> rows =
                lost.stream().map(change -> change.release.row(change.entry)).toList();
        return new Losses(rows, lost.isEmpty() ? null : lowestLossless(range, lostOn));
    }

    /**
     * Whether the new version may lack the fixes of a patch release that the user has. If the patch came out before the
     * new version's first pre-release, its fixes are assumed to be included, unless the notes are of a kind that lists
     * every change.
     */
    private static boolean mayBeLacking(Release patch, UpgradeRange range) {
        if (Formats.of(patch.format()).isSupplement()) {
            return false;
        }
        String date = patch.date();
        boolean onMainBranch = range.history()
                .startDateOf(range.to())
                .filter(start -> date != null && date.compareTo(start) < 0)
                .isPresent();
        return !onMainBranch || range.history().styleAt(range.to()).listsEveryChange();
    }

    private static @Nullable String lowestLossless(UpgradeRange range, Function<List<Version>, List<Change>> lostOn) {
        Lineage lineage = new Lineage(range.history(), range.from());
        Version floor = range.branch().get(range.branch().size() - 1);
        return range.history().all().tailMap(range.to(), true).entrySet().stream()
                .filter(later -> Selection.isStable(later.getValue()))
                .map(Map.Entry::getKey)
                .filter(version ->
                        lostOn.apply(lineage.of(version, floor).versions()).isEmpty())
                .findFirst()
                .map(Version::toString)
                .orElse(null);
    }

    /**
     * Returns those of the user's current fixes that a newer release has too. It has a fix if it lists the same pull
     * request, text or security advisory, or updates the same dependency at least as far.
     */
    private static Set<Change> keptBy(@Nullable Release release, ChangeIndex own, List<Change> added) {
        Set<Change> kept = new HashSet<>();
        if (release == null) {
            return kept;
        }
        List<@Nullable Change> pairs = own.pair(release, ChangeIndex.Match.BACKPORT);
        Map<String, Version> bumped = new HashMap<>();
        for (int i = 0; i < pairs.size(); i++) {
            Change change = pairs.get(i);
            Entry entry = release.entries().get(i);
            if (change != null
                    && (!change.entry.needsAttention() || SameText.mostly(entry.text(), change.entry.text()))) {
                kept.add(change);
            }
            Bump bump = Bump.in(entry);
            if (bump != null) {
                bumped.merge(bump.name(), bump.to(), BinaryOperator.maxBy(Comparator.naturalOrder()));
            }
        }
        Set<String> advisories = KnownAdvisories.namedIn(List.of(release));
        for (Change change : added) {
            if (!change.entry.advisories().isEmpty() && advisories.containsAll(change.entry.advisories())) {
                kept.add(change);
            }
        }
        if (bumped.isEmpty()) {
            return kept;
        }
        for (Change change : added) {
            Bump bump = Bump.in(change.entry);
            if (bump != null
                    && bumped.containsKey(bump.name())
                    && bumped.get(bump.name()).compareTo(bump.to()) >= 0) {
                kept.add(change);
            }
        }
        return kept;
    }
}
