package dev.relnotes.report;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.DiffRequest;
import dev.relnotes.load.Input;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.load.UpgradeLoader;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Row;
import dev.relnotes.model.Update;
import dev.relnotes.model.Warning;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.Filters;
import dev.relnotes.review.Gatekeeper;
import dev.relnotes.review.Reviewer;
import dev.relnotes.upgrades.Project;
import dev.relnotes.upgrades.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares and judges the projects of a report, one after another. One's failure leaves the others in the report. */
final class ProjectRunner {
    private final ReadOptions options;
    private final Review review;
    private final Filter filter;
    private final Filters filters;
    private final Gate gate;
    private final Reviewer reviewer;
    private final List<Input> read = new ArrayList<>();
    private final List<ReleaseNotes> unfiltered = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();

    ProjectRunner(ReadOptions options, Review review, Filter filter, Gate gate) {
        this.options = options;
        this.review = review;
        this.filter = filter;
        this.filters = new Filters(filter);
        this.gate = gate;
        this.reviewer = new Reviewer(filter, review.updateBaseline(), options);
    }

    /**
     * Brings mistakes to light before anything is fetched.
     *
     * @param ownFiles what the report is made from, which is no configuration
     */
    void prepare(List<Settings> all, List<String> ownFiles) {
        reviewer.leaveOut(ownFiles.stream());
        for (Settings settings : all) {
            reviewer.check(reviewOf(settings), gateOf(settings));
            reviewer.leaveOut(Stream.ofNullable(reviewOf(settings).baseline()));
        }
    }

    /** Also writes the baselines that were to be updated. */
    Result result() {
        reviewer.save();
        return Result.joined(results).after(FilterDoubts.aboutValues(filters, read, ReleaseNotes.joined(unfiltered)));
    }

    /** The command line adds to what the manifest asks; only its baseline takes the place of the manifest's. */
    private Review reviewOf(Settings settings) {
        String baseline = review.baseline() == null ? settings.baseline() : review.baseline();
        return new Review(
                Stream.concat(review.against().stream(), settings.against().stream())
                        .toList(),
                baseline,
                review.updateBaseline());
    }

    private Gate gateOf(Settings settings) {
        return new Gate(
                Stream.concat(gate.failOn().stream(), settings.failOn().stream())
                        .distinct()
                        .toList(),
                gate.allowGaps());
    }

    /**
     * Adds a project and, for a chart, its software.
     *
     * @param packages names that its tags may start with
     */
    LoadedDiff run(Project project, String from, @Nullable String to, List<String> packages) {
        List<String> sources = project.sources();
        reviewer.leaveOut(sources.stream());
        ReadOptions reading = options.toBuilder()
                .tagPrefix(project.reading().tagPrefix())
                .project(project.reading().repository())
                .asVersion(project.reading().asVersion())
                .build();
        LoadedDiff loaded = new UpgradeLoader().load(new DiffRequest(sources, from, to, reading, packages));
        judge(project, project.app().isEmpty() ? loaded.withAppUnchecked() : loaded);
        List<String> app = project.app().isEmpty() ? List.of() : loaded.appVersions();
        if (!app.isEmpty()) {
            Project software = Project.of(
                    project.name() + " app",
                    project.app(),
                    project.settings(),
                    project.selection().acceptedIds());
            try {
                run(software, app.get(0), app.get(1), List.of());
            } catch (RelnotesException e) {
                failed(software.name(), app.get(0), app.get(1), String.valueOf(e.getMessage()));
            }
        }
        return loaded;
    }

    private void judge(Project project, LoadedDiff loaded) {
        Filters own = new Filters(Filter.builder()
                .components(project.selection().components())
                .keepGeneral(true)
                .accepted(project.selection().acceptedPrs())
                .acceptedIds(project.selection().acceptedIds())
                .build());
        ReleaseNotes notes = named(own.applyAndSay(loaded.upgrade().document()), project.name());
        read.addAll(loaded.inputs());
        unfiltered.add(notes);
        List<Warning> warnings = Stream.concat(
                        loaded.warnings().stream(),
                        FilterDoubts.aboutValues(
                                own, loaded.inputs(), loaded.upgrade().document())
                                .stream())
                .map(warning ->
                        warning.source() == null ? Warning.usage(project.name() + ": " + warning.message()) : warning)
                .toList();
        results.add(reviewer.judge(notes, reviewOf(project.settings()), gateOf(project.settings()))
                .after(warnings));
    }

    void unchecked(Project project, Update update, String why) {
        String from = Objects.requireNonNullElse(update.from(), "");
        String to = Objects.requireNonNullElse(update.to(), "");
        Gap gap = new Gap(from, to, Gap.Reason.UNCHECKED, update.name(), false);
        Diff diff = new Diff(project.name(), from, to, List.of(gap), List.of(), List.of(), true, null)
                .withNotices(List.of(why));
        judge(
                project,
                LoadedDiff.of(new ProjectDiff(List.of(), diff), List.of(Warning.usage(gap.text() + ": " + why))));
    }

    void unchanged(String name, String version) {
        addEmpty(name, version, version, null);
    }

    void failed(String name, @Nullable String from, @Nullable String to, String error) {
        addEmpty(name, from, to, error);
    }

    private void addEmpty(String name, @Nullable String from, @Nullable String to, @Nullable String error) {
        Diff diff = new Diff(name, from, to, List.of(), List.of(), List.of(), true, error);
        results.add(Gatekeeper.judge(new ReleaseNotes(List.of(), List.of(diff)), filter, gate));
    }

    /** The manifest's name is what joins a project's releases to its diff: two projects may share a repository. */
    private static ReleaseNotes named(ReleaseNotes notes, String name) {
        Diff diff = notes.diffs().get(0);
        UnaryOperator<List<Row>> renamed = rows -> rows.stream()
                .map(row -> new Row(name, row.version(), row.entry()))
                .toList();
        return new ReleaseNotes(
                notes.releases().stream()
                        .map(release -> release.toBuilder().project(name).build())
                        .toList(),
                List.of(new Diff(
                        name,
                        diff.from(),
                        diff.to(),
                        diff.gaps(),
                        renamed.apply(diff.alreadyHad()),
                        renamed.apply(diff.onlyInFrom()),
                        true,
                        null,
                        diff.skipped(),
                        diff.lossless(),
                        diff.notices())));
    }
}
