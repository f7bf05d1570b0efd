package dev.relnotes.report;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.DiffRequest;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.load.UpgradeLoader;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.model.Warning;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Project;
import dev.relnotes.upgrades.Settings;
import dev.relnotes.util.Region;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Reads the notes for each upgrade of a report. An upgrade that fails is marked, and the others are still read. */
final class ProjectLoader {
    /**
     * How many projects' release notes are loaded at the same time. Loading mostly waits for the network, and each
     * server's own limit on parallel requests is enforced separately.
     */
    private static final int SIDE_BY_SIDE = 8;

    private final ReadOptions options;
    private final Function<Settings, List<String>> against;
    private final UpgradeLoader loader = new UpgradeLoader();

    /**
     * Prepares to load a report's projects. Given a project's settings, the function {@code against} returns the paths
     * of the user's files to check that project against.
     */
    ProjectLoader(ReadOptions options, Function<Settings, List<String>> against) {
        this.options = options;
        this.against = against;
    }

    /**
     * Loads the release notes of all upgrades in parallel, and returns the projects in the order in which the upgrades
     * were given.
     */
    List<LoadedProject> loadAll(List<Finding> findings) {
        ExecutorService threads = Executors.newFixedThreadPool(SIDE_BY_SIDE);
        try {
            List<CompletableFuture<List<LoadedProject>>> loads = findings.stream()
                    .map(finding -> CompletableFuture.supplyAsync(() -> load(finding), threads))
                    .toList();
            return loads.stream().flatMap(load -> load.join().stream()).toList();
        } catch (CompletionException e) {
            // An Error from a loading thread is unwrapped, so that running out of memory gets its own message to the
            // user.
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        } finally {
            threads.shutdownNow();
        }
    }

    /**
     * Loads the projects that one upgrade adds to the report. That is usually one, but a Helm chart adds a second for
     * the software that it installs.
     */
    private List<LoadedProject> load(Finding finding) {
        if (finding instanceof Finding.Upgrade upgrade) {
            return loadOrMark(upgrade);
        }
        if (finding instanceof Finding.Unchanged same) {
            return withoutNotes(same.name(), ProjectDiff.empty(same.name(), same.version(), same.version(), null));
        }
        if (finding instanceof Finding.Noted noted) {
            ProjectDiff empty = ProjectDiff.empty(noted.name(), noted.from(), noted.to(), null);
            return withoutNotes(noted.name(), empty.withNotices(List.of(noted.notice())));
        }
        if (finding instanceof Finding.Unchecked gap) {
            return unchecked(gap.project(), gap.update(), gap.why());
        }
        Finding.Failed failed = (Finding.Failed) finding;
        return withoutNotes(
                failed.name(), ProjectDiff.empty(failed.name(), failed.from(), failed.to(), failed.error()));
    }

    private List<LoadedProject> loadOrMark(Finding.Upgrade upgrade) {
        try {
            return loadNotes(upgrade);
        } catch (RelnotesException e) {
            String name = upgrade.project().name();
            String error = String.valueOf(e.getMessage());
            if (upgrade.update() != null) {
                return unchecked(upgrade.project(), upgrade.update(), error);
            }
            return withoutNotes(name, ProjectDiff.empty(name, upgrade.from(), upgrade.to(), error));
        }
    }

    private List<LoadedProject> loadNotes(Finding.Upgrade upgrade) {
        Project project = upgrade.project();
        List<Region> scope = upgrade.usage().scope();
        DiffRequest request = new DiffRequest(
                        project.sources(), upgrade.from(), upgrade.to(), optionsFor(project), upgrade.tagNames())
                .inFolder(upgrade.folder())
                .withSoftware(project.app());
        LoadedDiff loaded = loader.load(upgrade.update() == null ? request : request.withShortTags());
        loaded = ChartFindings.addedTo(loaded, upgrade.usage(), against.apply(project.settings()), options);
        LoadedProject own = new LoadedProject(project, scope, loaded);
        if (loaded.software() == null) {
            return List.of(own);
        }
        Project software = Project.of(
                project.name() + " app",
                project.app(),
                project.settings(),
                project.selection().acceptedIds());
        return List.of(own, new LoadedProject(software, scope, loaded.software()));
    }

    private ReadOptions optionsFor(Project project) {
        Project.Reading reading = project.reading();
        return options.toBuilder()
                .tagPrefix(reading.tagPrefix())
                .project(reading.repository())
                .asVersion(reading.asVersion())
                .format(reading.format() == null ? options.format() : reading.format())
                .build();
    }

    private static List<LoadedProject> withoutNotes(String name, ProjectDiff upgrade) {
        return List.of(LoadedProject.withoutNotes(name, upgrade));
    }

    /**
     * Makes the report's entry for a package whose release notes could not be found. It is marked as not checked, so
     * that the {@code --fail-on} check cannot pass silently.
     */
    private static List<LoadedProject> unchecked(Project project, Update update, String why) {
        ProjectDiff upgrade = ProjectDiff.empty(
                        project.name(), Objects.toString(update.from(), ""), Objects.toString(update.to(), ""), null)
                .withGap(Gap.Reason.UNCHECKED, update.name())
                .withNotices(List.of(why));
        Warning warning = Warning.usage(upgrade.diff().gaps().get(0).text() + ": " + why);
        return List.of(new LoadedProject(project, List.of(), LoadedDiff.of(upgrade, List.of(warning))));
    }
}
