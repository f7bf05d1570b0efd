package dev.relnotes.report;

import dev.relnotes.diff.MajorUpgrades;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Warning;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.Reviewer;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Settings;
import dev.relnotes.upgrades.UpgradeFinder;
import dev.relnotes.upgrades.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the steps of a review: loads the release notes of every upgrade, searches the user's files for what changes, and
 * decides whether each upgrade passes. Mistakes in the options come to light before anything is fetched.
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

    /**
     * Reviews the single upgrade of the command {@code relnotes diff}. {@code loader} reads its release notes, and
     * {@code sources} names where they come from.
     */
    public Result ofOne(List<String> sources, Supplier<LoadedDiff> loader) {
        reviewer.requireFilesIfNeeded(review, gate);
        reviewer.requireBaselineIfNeeded(review, gate);
        reviewer.leaveOut(sources.stream());
        LoadedDiff loaded = ChartFindings.addedTo(loader.get(), Usage.UNKNOWN, review.against(), options);
        List<ProjectDiff> upgrades = List.of(loaded.upgrade());
        LoadedDiff software = loaded.software();
        if (software != null) {
            String chart = sources.get(0).replaceFirst(".*/(?=.)", "");
            upgrades = List.of(
                    loaded.upgrade().reportedAs(chart), software.upgrade().reportedAs(chart + " app"));
        }
        List<Reviewer.Case> cases = upgrades.stream()
                .map(upgrade -> new Reviewer.Case(MajorUpgrades.marked(upgrade), List.of(), review, gate))
                .toList();
        return Result.joined(reviewer.judge(cases, Path.of("")))
                .after(software == null ? List.of() : software.warnings())
                .after(FilterDoubts.aboutValues(
                        filter, loaded.inputs(), loaded.upgrade().document()))
                .after(loaded.warnings());
    }

    /** Reviews every upgrade that the finder lists, for example from relnotes.yaml or from a git diff. */
    public Result of(UpgradeFinder finder) {
        UpgradeFinder.Found found = finder.find();
        prepare(found);
        List<LoadedProject> projects = new ArrayList<>(SharedNotes.merged(
                new ProjectLoader(options, settings -> reviewOf(settings).against()).loadAll(found.findings())));
        if (!found.notices().isEmpty()) {
            projects.add(unexplained(found.notices()));
        }
        List<Reviewer.Case> cases = projects.stream().map(this::caseOf).toList();
        List<Result> judged = reviewer.judge(cases, found.root());
        List<Result> results = IntStream.range(0, projects.size())
                .mapToObj(i -> judged.get(i).after(projects.get(i).warnings()))
                .toList();
        List<Warning> doubts = FilterDoubts.aboutValues(
                filter,
                projects.stream()
                        .flatMap(project -> project.loaded().inputs().stream())
                        .toList(),
                ReleaseNotes.joined(
                        cases.stream().map(each -> each.upgrade().document()).toList()));
        return Result.joined(results)
                .after(doubts)
                .after(found.notices().stream().map(Warning::usage).toList())
                .after(found.warnings());
    }

    private void prepare(UpgradeFinder.Found found) {
        for (Settings settings : found.settings()) {
            if (!found.scoped()) {
                reviewer.requireFilesIfNeeded(reviewOf(settings), gateOf(settings));
            }
            reviewer.requireBaselineIfNeeded(reviewOf(settings), gateOf(settings));
            reviewer.leaveOut(Stream.ofNullable(settings.baseline()));
        }
        reviewer.leaveOut(found.ownFiles().stream());
        reviewer.leaveOut(found.findings().stream().flatMap(Report::sourcesOf));
    }

    /**
     * Makes the report's last section, "other changed versions", which lists the version numbers that changed in the
     * git diff but belong to no known package.
     */
    private static LoadedProject unexplained(List<String> notices) {
        String name = "other changed versions";
        return LoadedProject.withoutNotes(
                name, ProjectDiff.empty(name, null, null, null).withNotices(notices));
    }

    private Reviewer.Case caseOf(LoadedProject loaded) {
        Settings settings = loaded.project().settings();
        return new Reviewer.Case(loaded.selected(), loaded.scope(), reviewOf(settings), gateOf(settings));
    }

    private static Stream<String> sourcesOf(Finding finding) {
        if (finding instanceof Finding.Upgrade upgrade) {
            return Stream.concat(upgrade.project().sources().stream(), upgrade.project().app().stream());
        }
        return Stream.empty();
    }

    /**
     * Combines the command line with a project's settings in relnotes.yaml. The paths of {@code --against} are added to
     * those in the file, and {@code --baseline} replaces the file's baseline.
     */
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
