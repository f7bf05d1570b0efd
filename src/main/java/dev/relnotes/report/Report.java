package dev.relnotes.report;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import dev.relnotes.model.Update;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.upgrades.Manifest;
import dev.relnotes.upgrades.ManifestPaths;
import dev.relnotes.upgrades.PinnedVersions;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which upgrades a report has: from a manifest, from pins, or from a bot's description. */
public final class Report {
    private final LocalFiles files;
    private final Function<ManifestPaths, ProjectRunner> runners;

    public Report(ReadOptions options, Review review, Filter filter, Gate gate) {
        this.files = new LocalFiles(options);
        this.runners = paths -> new ProjectRunner(options, review, filter, gate, paths);
    }

    public Result of(String manifestName, @Nullable String base) {
        Decoder.Decoded yaml = files.text(manifestName);
        ManifestPaths paths = new ManifestPaths(LocalFiles.path(manifestName));
        List<Manifest.Project> projects =
                Manifest.read(manifestName, yaml.text(), false).projects();
        if (base != null && projects.stream().allMatch(project -> project.pin() == null)) {
            throw new RelnotesException("--base needs a project with a 'pin' in " + manifestName);
        }
        ProjectRunner runner = runners.apply(paths);
        runner.prepare(projects.stream().map(Manifest.Project::settings).toList(), manifestName);
        for (Manifest.Project project : projects) {
            try {
                run(project, base, paths, runner);
            } catch (RelnotesException e) {
                runner.failed(project.name(), project.from(), project.to(), e);
            }
        }
        return runner.result().after(yaml.warnings());
    }

    private void run(Manifest.Project project, @Nullable String base, ManifestPaths paths, ProjectRunner runner) {
        Manifest.Pin pin = project.pin();
        String from = pin == null ? project.from() : PinnedVersions.inWorkTree(pin, paths.resolve(pin.file()), files);
        if (from == null) {
            throw new RelnotesException("it has neither 'from' nor 'pin', so it needs --bumps");
        }
        if (pin == null || base == null) {
            runner.run(project, from, project.to(), List.of());
            return;
        }
        String before = PinnedVersions.at(base, pin, paths.resolve(pin.file()));
        if (before.equals(from)) {
            runner.unchanged(project.name(), from);
        } else {
            runner.run(project, before, from, List.of());
        }
    }

    public Result ofBumps(List<Update> updates, String description, @Nullable String manifestName) {
        Manifest manifest = manifestName == null
                ? Manifest.EMPTY
                : Manifest.read(manifestName, files.text(manifestName).text(), true);
        Path location = LocalFiles.path(Objects.requireNonNullElse(manifestName, "relnotes.yaml"));
        ProjectRunner runner = runners.apply(new ManifestPaths(location));
        runner.prepare(
                Stream.concat(
                                Stream.of(manifest.defaults()),
                                manifest.projects().stream().map(Manifest.Project::settings))
                        .toList(),
                location.toString(),
                description);
        new BumpedProjects(manifest, runner).run(updates);
        return runner.result();
    }
}
