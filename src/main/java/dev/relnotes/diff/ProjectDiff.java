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

    /** Splits a document into its projects' upgrades. The output of {@code parse} has none. */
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
     * This upgrade as the project of a report that has the given name. The name is what joins a project's releases to
     * its diff in the report, since two projects may share a repository.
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

    /** Whether it goes to a lower version. Its releases then hold what the user gives up, and not what they gain. */
    public boolean isDowngrade() {
        return diff.notices().stream().anyMatch(notice -> notice.startsWith(Upgrade.DOWNGRADE));
    }

    /** A document that holds this upgrade alone. */
    public ReleaseNotes document() {
        return new ReleaseNotes(releases, List.of(diff));
    }

    /** The notes and the entries of all its releases. */
    public Stream<Item> items() {
        return releases.stream().flatMap(release -> release.items().stream());
    }

    public ProjectDiff withReleases(List<Release> others) {
        return new ProjectDiff(others, diff);
    }

    public ProjectDiff withDiff(Diff other) {
        return new ProjectDiff(releases, other);
    }

    /** The same upgrade with one more gap, which spans it from end to end. See {@link Gap} for the source. */
    public ProjectDiff withGap(Gap.Reason reason, @Nullable String source) {
        Gap gap = new Gap(Objects.toString(diff.from(), ""), Objects.toString(diff.to(), ""), reason, source, false);
        return withDiff(diff.withGaps(
                Stream.concat(diff.gaps().stream(), Stream.of(gap)).toList()));
    }

    /** The same upgrade, with these notices after its own. */
    public ProjectDiff withNotices(List<String> more) {
        return withDiff(diff.withNotices(more));
    }
}
