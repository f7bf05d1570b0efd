package dev.relnotes.diff;

import dev.relnotes.impact.Pointers;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.Skipped;
import dev.relnotes.model.Version;
import dev.relnotes.parse.format.Formats;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The releases that an upgrade passes, in three lists that are each newest first. The examples are for an upgrade from
 * 1.2.5 to 1.3.0.
 *
 * @param ahead the releases that only the new version is built on: 1.3.0
 * @param branch the releases that only the old version is built on: a 1.2.5 that came after 1.3.0
 * @param shared the releases that both versions are built on: 1.2.0
 */
public record UpgradeRange(
        History history,
        Version from,
        Version to,
        List<Version> ahead,
        List<Version> branch,
        List<Version> shared,
        List<Skipped> skipped) {
    static UpgradeRange of(History history, Version from, Version to) {
        Lineage lineage = new Lineage(history, from);
        List<Version> old = lineage.of(from, null).versions();
        Lineage.Path path = lineage.of(to, null);
        Set<Version> had = new HashSet<>(old);
        Set<Version> onTheWay = new HashSet<>(path.versions());
        return new UpgradeRange(
                history,
                from,
                to,
                path.versions().stream()
                        .filter(version -> !had.contains(version))
                        .toList(),
                old.stream().filter(version -> !onTheWay.contains(version)).toList(),
                path.versions().stream().filter(had::contains).toList(),
                path.skipped().entrySet().stream()
                        .filter(skipped -> skipped.getKey().compareTo(from) > 0)
                        .map(skipped -> new Skipped(skipped.getKey().toString(), skipped.getValue()))
                        .toList());
    }

    /** The releases of these versions. A version that has no notes in the input is passed over. */
    List<Release> releases(List<Version> versions) {
        return versions.stream().map(history::get).filter(Objects::nonNull).toList();
    }

    /**
     * Whether no release is missing from the upgrade: the old and the new version are both built on one known release,
     * and every release since then follows a known one.
     */
    boolean isClosed() {
        return !shared.isEmpty()
                && history.get(shared.get(0)) != null
                && Stream.concat(ahead.stream(), branch.stream()).allMatch(this::followsKnown);
    }

    private boolean followsKnown(Version version) {
        Version previous = new Lineage(history, from).previousOf(version);
        Version lower = history.all().lowerKey(version);
        boolean nextPatch = lower != null
                && lower.sameMinor(version)
                && version.number(2) == lower.number(2) + 1
                && !lower.prerelease()
                && !version.prerelease();
        return previous == null ? nextPatch : history.get(previous) != null;
    }

    /** Returns the stretches of the upgrade for which release notes are missing, empty or truncated. */
    List<Gap> gaps(Set<String> cutSources) {
        if (ahead.isEmpty()) {
            return List.of();
        }
        Lineage lineage = new Lineage(history, from);
        Iterator<Version> parents =
                Stream.concat(ahead.stream().skip(1), shared.stream()).iterator();
        Set<Gap> gaps = new LinkedHashSet<>();
        for (Version version : ahead) {
            Version parent = parents.hasNext() ? parents.next() : null;
            String after = Objects.requireNonNullElse(parent, from).toString();
            Release release = history.get(version);
            if (release != null && cutSources.contains(release.source())) {
                gaps.add(new Gap(after, version.toString(), Gap.Reason.CUT, null, false));
            } else if (release != null && isBlank(release)) {
                gaps.add(new Gap(after, version.toString(), Gap.Reason.EMPTY, null, false));
            }
            Optional.ofNullable(lineage.missingBelow(version, parent)).ifPresent(gaps::add);
        }
        for (String source : history.unreadSources()) {
            gaps.add(new Gap(from.toString(), to.toString(), Gap.Reason.UNREAD, source, false));
        }
        return List.copyOf(gaps);
    }

    /**
     * Whether a GitHub or GitLab release has no real notes, because its body is empty or only says "see CHANGELOG.md".
     * An empty section of a changelog does not count, because it means that nothing changed.
     */
    private static boolean isBlank(Release release) {
        return release.tag() != null
                && Formats.of(release.format()).existsWithoutNotes(release)
                && release.items().stream().allMatch(item -> Pointers.pointsElsewhere(item.text()));
    }
}
