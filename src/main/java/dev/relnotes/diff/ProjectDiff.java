package dev.relnotes.diff;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One project's upgrade, such as rocket from 1.3.1 to 2.0.0. A report's document holds several of these.
 *
 * @param releases the releases that the upgrade passes, each with only the entries that are new to the user
 * @param diff what else is known: the two versions, the gaps in the notes, and what may be lost
 */
public record ProjectDiff(List<Release> releases, Diff diff) {
    public ProjectDiff {
        releases = List.copyOf(releases);
    }

    /**
     * Splits the result of a diff or a report into one upgrade for each project. The result of the {@code parse}
     * command holds no upgrade, and gives an empty list.
     */
    public static List<ProjectDiff> allOf(ReleaseNotes document) {
        return document.diffs().stream()
                .map(diff -> new ProjectDiff(document.partOf(diff).releases(), diff))
                .toList();
    }

    /** A report's row for a project with nothing to list: it is up to date, or it failed with the given error. */
    public static ProjectDiff empty(
            @Nullable String project, @Nullable String from, @Nullable String to, @Nullable String error) {
        return new ProjectDiff(List.of(), new Diff(project, from, to, List.of(), List.of(), List.of(), true, error));
    }

    /**
     * Returns this upgrade labelled with the name that its project has in a report. A report matches releases to their
     * diff by that name and not by repository, since two projects may share a repository.
     */
    public ProjectDiff reportedAs(String name) {
        UnaryOperator<List<Row>> renamed = rows -> rows.stream()
                .map(row -> new Row(name, row.version(), row.entry()))
                .toList();
        return new ProjectDiff(
                releases.stream()
                        .map(release -> release.toBuilder().project(name).build())
                        .toList(),
                diff.toBuilder()
                        .project(name)
                        .reported(true)
                        .alreadyHad(renamed.apply(diff.alreadyHad()))
                        .onlyInFrom(renamed.apply(diff.onlyInFrom()))
                        .build());
    }

    public Verdict verdict() {
        return Verdict.of(diff, releases);
    }

    /**
     * Whether the user is moving to a lower version. The listed changes are then what the user gives up, and not what
     * they gain.
     */
    public boolean isDowngrade() {
        return diff.notices().stream().anyMatch(notice -> notice.startsWith(Upgrade.DOWNGRADE));
    }

    /** Wraps this one upgrade in the top-level object that relnotes writes as its output. */
    public ReleaseNotes document() {
        return new ReleaseNotes(releases, List.of(diff));
    }

    /** Returns the notes and entries of all releases that the upgrade passes. */
    public Stream<Item> items() {
        return releases.stream().flatMap(release -> release.items().stream());
    }

    public ProjectDiff withReleases(List<Release> others) {
        return new ProjectDiff(others, diff);
    }

    public ProjectDiff withDiff(Diff other) {
        return new ProjectDiff(releases, other);
    }

    /**
     * Returns a copy of this upgrade that records a gap, meaning that what is known is incomplete, for its whole range
     * of versions. See {@link Gap} for the meaning of {@code source}.
     */
    public ProjectDiff withGap(Gap.Reason reason, @Nullable String source) {
        Gap gap = new Gap(Objects.toString(diff.from(), ""), Objects.toString(diff.to(), ""), reason, source, false);
        return withDiff(diff.withGaps(
                Stream.concat(diff.gaps().stream(), Stream.of(gap)).toList()));
    }

    /** Returns a copy of this upgrade with more notices for the reader added after the existing ones. */
    public ProjectDiff withNotices(List<String> more) {
        return withDiff(diff.withNotices(more));
    }
}
