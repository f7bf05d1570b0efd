package dev.relnotes.report;

import dev.relnotes.load.LoadedDiff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Warning;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.MajorUpgrades;
import dev.relnotes.review.Reviewer;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Settings;
import dev.relnotes.upgrades.UpgradeFinder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the steps of a review: loads the notes of every upgrade, holds them all against the user's files, and judges
 * each. Mistakes in the options come to light before anything is fetched.
 */
public final class Report {
    private final ReadOptions options;
    private final Review review;
    private final Filter filter;
    private final Gate gate;
    private final Reviewer reviewer;

    public Report(ReadOptions options, Review review, Filter filter, Gate gate) {
        this.options = options;
        this.review = review;
        this.filter = filter;
        this.gate = gate;
        this.reviewer = new Reviewer(filter, review, options);
    }

    /** Reviews the one upgrade of {@code relnotes diff}, which the loader reads from these sources. */
    public Result ofOne(List<String> sources, Supplier<LoadedDiff> loader) {
        reviewer.check(review, gate);
        reviewer.leaveOut(sources.stream());
        LoadedDiff loaded = loader.get();
        return Result.joined(reviewer.judge(
                        List.of(new Reviewer.Case(MajorUpgrades.marked(loaded.upgrade()), review, gate))))
                .after(FilterDoubts.aboutValues(
                        filter, loaded.inputs(), loaded.upgrade().document()))
                .after(loaded.warnings());
    }

    /** Reviews every upgrade that the finder finds. */
    public Result of(UpgradeFinder finder) {
        UpgradeFinder.Found found = finder.find();
        found.settings().forEach(settings -> reviewer.check(reviewOf(settings), gateOf(settings)));
        reviewer.leaveOut(found.ownFiles().stream());
        reviewer.leaveOut(found.settings().stream().flatMap(settings -> Stream.ofNullable(settings.baseline())));
        reviewer.leaveOut(found.findings().stream().flatMap(Report::sourcesOf));

        ProjectLoader loader = new ProjectLoader(options);
        List<LoadedProject> projects = found.findings().stream()
                .flatMap(finding -> loader.load(finding).stream())
                .toList();
        List<Result> judged = reviewer.judge(projects.stream()
                .map(project ->
                        new Reviewer.Case(project.upgrade(), reviewOf(project.settings()), gateOf(project.settings())))
                .toList());
        List<Result> results = IntStream.range(0, projects.size())
                .mapToObj(i -> judged.get(i).after(projects.get(i).warnings()))
                .toList();
        return Result.joined(results).after(filterDoubts(projects)).after(found.warnings());
    }

    private static Stream<String> sourcesOf(Finding finding) {
        if (finding instanceof Finding.Upgrade upgrade) {
            return Stream.concat(upgrade.project().sources().stream(), upgrade.project().app().stream());
        }
        return Stream.empty();
    }

    private List<Warning> filterDoubts(List<LoadedProject> projects) {
        return FilterDoubts.aboutValues(
                filter,
                projects.stream().flatMap(project -> project.inputs().stream()).toList(),
                ReleaseNotes.joined(projects.stream()
                        .map(project -> project.upgrade().document())
                        .toList()));
    }

    /** The paths of {@code --against} are added to the manifest's, and {@code --baseline} replaces the manifest's. */
    private Review reviewOf(Settings settings) {
        return new Review(
                Stream.concat(review.against().stream(), settings.against().stream())
                        .toList(),
                review.baseline() == null ? settings.baseline() : review.baseline(),
                review.updateBaseline());
    }

    private Gate gateOf(Settings settings) {
        return new Gate(
                Stream.concat(gate.failOn().stream(), settings.failOn().stream())
                        .distinct()
                        .toList(),
                gate.allowGaps());
    }
}
