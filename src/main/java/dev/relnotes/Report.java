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
import dev.relnotes.model.Row;
import dev.relnotes.model.Warning;
import dev.relnotes.query.Filters;
import dev.relnotes.query.Gatekeeper;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs the upgrades of a manifest. One project's failure leaves the others in the report. */
final class Report {
    private Report() {}

    static Result of(String manifestName, ReadOptions options, Filter filter, Gate gate) {
        Decoder.Decoded yaml = new LocalFiles(new SizeLimit(options.maxInputBytes())).text(manifestName);
        Manifest manifest = Manifest.read(manifestName, yaml.text());
        Path file = LocalFiles.path(manifestName);
        List<ReleaseNotes> diffs = new ArrayList<>();
        List<Warning> warnings = new ArrayList<>(yaml.warnings());

        List<Release> read = new ArrayList<>();
        for (Manifest.Project project : manifest.projects()) {
            Filters own = new Filters(Filter.builder()
                    .components(project.components())
                    .keepGeneral(true)
                    .accepted(project.accepted())
                    .build());
            List<Warning> its = new ArrayList<>();
            try {
                List<String> sources = project.sources().stream()
                        .map(source -> Sources.isRemote(source)
                                ? source
                                : file.resolveSibling(LocalFiles.path(source)).toString())
                        .toList();
                UpgradeLoader.Loaded loaded = UpgradeLoader.diff(
                        sources,
                        project.from(),
                        project.to(),
                        options.toBuilder().tagPrefix(project.tagPrefix()).build());
                its.addAll(loaded.warnings());
                its.addAll(own.unknownValues(loaded.input()));
                its.addAll(own.unusedAcceptances(loaded.notes()));
                diffs.add(named(own.apply(loaded.notes()), project.name()));
                read.addAll(loaded.input());
            } catch (RelnotesException e) {

                diffs.add(new ReleaseNotes(
                        List.of(),
                        List.of(new Diff(
                                project.name(),
                                project.from(),
                                project.to(),
                                List.of(),
                                List.of(),
                                List.of(),
                                true,
                                e.getMessage()))));
            }
            its.forEach(warning -> warnings.add(
                    warning.source() == null ? Warning.usage(project.name() + ": " + warning.message()) : warning));
        }
        warnings.addAll(new Filters(filter).unknownValues(read));
        warnings.addAll(new Filters(filter).unusedAcceptances(ReleaseNotes.joined(diffs)));
        return Gatekeeper.judge(ReleaseNotes.joined(diffs), filter, gate).after(warnings);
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
