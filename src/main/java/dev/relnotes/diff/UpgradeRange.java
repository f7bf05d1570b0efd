package dev.relnotes.diff;

import dev.relnotes.impact.Pointers;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.Skipped;
import dev.relnotes.model.Version;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The releases that an upgrade passes. Each list is newest first.
 *
 * @param ahead in the new version's lineage alone
 * @param branch in the old version's lineage alone
 * @param shared in both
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

    /** The releases of these versions, less those that the input only names. */
    List<Release> releases(List<Version> versions) {
        return versions.stream().map(history::get).filter(Objects::nonNull).toList();
    }

    /** Whether the lineages meet, and every release on the way follows one that is known, by its own word or by its number. */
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

    /** @param cutSources the sources whose text is known to be cut short */
    List<Gap> gaps(Set<String> cutSources) {
        Lineage lineage = new Lineage(history, from);
        Set<Gap> gaps = new LinkedHashSet<>();
        for (int i = 0; i < ahead.size(); i++) {
            Version version = ahead.get(i);
            Version parent = i + 1 < ahead.size() ? ahead.get(i + 1) : shared.isEmpty() ? null : shared.get(0);
            Release release = history.get(version);
            Gap.Reason reason = release == null
                    ? null
                    : cutSources.contains(release.source())
                            ? Gap.Reason.CUT
                            : isBlank(release) ? Gap.Reason.EMPTY : null;
            if (reason != null) {
                gaps.add(new Gap(
                        Objects.requireNonNullElse(parent, from).toString(), version.toString(), reason, null, false));
            }
            Optional.ofNullable(lineage.missingBelow(version, parent)).ifPresent(gaps::add);
        }
        for (String source : ahead.isEmpty() ? List.<String>of() : history.unreadSources()) {
            gaps.add(new Gap(from.toString(), to.toString(), Gap.Reason.UNREAD, source, false));
        }
        return List.copyOf(gaps);
    }

    /** A section of a changelog may be empty because nothing changed. A hosted release's page is, when its notes are elsewhere. */
    private static boolean isBlank(Release release) {
        boolean hosted = release.tag() != null
                && (release.source().endsWith("@" + release.tag())
                        || release.publisher() != null
                        || !release.format().hasOwnText());
        return hosted && release.items().stream().allMatch(item -> Pointers.pointsElsewhere(item.text()));
    }
}
