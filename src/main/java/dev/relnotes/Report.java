package dev.relnotes;

import dev.relnotes.data.Manifest;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Row;
import dev.relnotes.model.Warning;
import dev.relnotes.query.Filters;
import dev.relnotes.query.Gatekeeper;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs the upgrades of a manifest. One project's failure leaves the others in the report. */
final class Report {
    private final ReadOptions options;
    private final Review review;
    private final Filter filter;
    private final Gate gate;
    private final Reviewer reviewer;
    private final List<Release> read = new ArrayList<>();
    private final List<ReleaseNotes> unfiltered = new ArrayList<>();

    Report(ReadOptions options, Review review, Filter filter, Gate gate) {
        this.options = options;
        this.review = review;
        this.filter = filter;
        this.gate = gate;
        this.reviewer = new Reviewer(filter, review.updateBaseline(), options);
    }

    Result of(String manifestName) {
        Filters filters = new Filters(filter);
        Decoder.Decoded yaml = new LocalFiles(new SizeLimit(options.maxInputBytes())).text(manifestName);
        ManifestPaths paths = new ManifestPaths(LocalFiles.path(manifestName));
        List<Manifest.Project> projects =
                Manifest.read(manifestName, yaml.text()).projects();
        reviewer.leaveOut(Stream.of(manifestName));
        for (Manifest.Project project : projects) {
            reviewer.check(reviewOf(project, paths), gateOf(project));
            reviewer.leaveOut(Stream.ofNullable(reviewOf(project, paths).baseline()));
        }
        Result all = Result.joined(
                projects.stream().map(project -> resultOf(project, paths)).toList());
        reviewer.save();
        return all.after(filters.aboutValues(read, ReleaseNotes.joined(unfiltered)))
                .after(yaml.warnings());
    }

    /** The command line adds to what the manifest asks; only its baseline takes the place of the manifest's. */
    private Review reviewOf(Manifest.Project project, ManifestPaths paths) {
        String baseline = review.baseline() != null || project.baseline() == null
                ? review.baseline()
                : paths.resolve(project.baseline());
        return new Review(
                Stream.concat(
                                review.against().stream(),
                                project.against().stream().map(paths::resolve))
                        .toList(),
                baseline,
                review.updateBaseline());
    }

    private Gate gateOf(Manifest.Project project) {
        return new Gate(
                Stream.concat(gate.failOn().stream(), project.failOn().stream())
                        .distinct()
                        .toList(),
                gate.allowGaps());
    }

    private Result resultOf(Manifest.Project project, ManifestPaths paths) {
        try {
            List<String> sources = project.sources().stream()
                    .flatMap(source -> paths.sources(source).stream())
                    .toList();
            reviewer.leaveOut(sources.stream());
            ReadOptions reading = options.toBuilder()
                    .tagPrefix(project.tagPrefix())
                    .project(project.repository())
                    .asVersion(project.asVersion())
                    .build();
            UpgradeLoader.Loaded loaded = UpgradeLoader.diff(sources, project.from(), project.to(), reading);
            Filters own = new Filters(Filter.builder()
                    .components(project.components())
                    .keepGeneral(true)
                    .accepted(project.acceptedPrs())
                    .acceptedIds(project.acceptedIds())
                    .build());
            ReleaseNotes notes = named(own.applyAndSay(loaded.notes()), project.name());
            read.addAll(loaded.input());
            unfiltered.add(notes);
            List<Warning> warnings = Stream.concat(
                            loaded.warnings().stream(), own.aboutValues(loaded.input(), loaded.notes()).stream())
                    .map(warning -> warning.source() == null
                            ? Warning.usage(project.name() + ": " + warning.message())
                            : warning)
                    .toList();
            return reviewer.judge(notes, reviewOf(project, paths), gateOf(project))
                    .after(warnings);
        } catch (RelnotesException e) {
            Diff failed = new Diff(
                    project.name(),
                    project.from(),
                    project.to(),
                    List.of(),
                    List.of(),
                    List.of(),
                    true,
                    e.getMessage());
            return Gatekeeper.judge(new ReleaseNotes(List.of(), List.of(failed)), filter, gate);
        }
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
