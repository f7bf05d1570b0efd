package dev.relnotes.report;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.DiffRequest;
import dev.relnotes.load.Input;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.load.UpgradeLoader;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.model.Warning;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.Filters;
import dev.relnotes.review.MajorUpgrades;
import dev.relnotes.upgrades.Finding;
import dev.relnotes.upgrades.Project;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the notes for each upgrade of a report. An upgrade that fails is marked, and the others are still read. */
final class ProjectLoader {
    private final ReadOptions options;
    private final UpgradeLoader loader = new UpgradeLoader();

    /** The notes that were read for a whole repository, so that its other packages need not repeat them. */
    private final Set<List<Object>> covered = new HashSet<>();

    ProjectLoader(ReadOptions options) {
        this.options = options;
    }

    /** The report's projects for one finding. A chart gives a second one for the software that it installs. */
    List<LoadedProject> load(Finding finding) {
        if (finding instanceof Finding.Upgrade upgrade) {
            return loadOrMark(upgrade);
        }
        if (finding instanceof Finding.Unchanged same) {
            return List.of(LoadedProject.empty(same.name(), same.version(), same.version(), null));
        }
        if (finding instanceof Finding.Noted noted) {
            LoadedProject empty = LoadedProject.empty(noted.name(), noted.from(), noted.to(), null);
            return List.of(new LoadedProject(
                    empty.upgrade().withNotices(List.of(noted.notice())), empty.settings(), List.of(), List.of()));
        }
        if (finding instanceof Finding.Unchecked gap) {
            return List.of(unchecked(gap.project(), gap.update(), gap.why()));
        }
        Finding.Failed failed = (Finding.Failed) finding;
        return List.of(LoadedProject.empty(failed.name(), failed.from(), failed.to(), failed.error()));
    }

    private List<LoadedProject> loadOrMark(Finding.Upgrade upgrade) {
        try {
            return loadNotes(upgrade);
        } catch (RelnotesException e) {
            String error = String.valueOf(e.getMessage());
            if (upgrade.update() != null) {
                return List.of(unchecked(upgrade.project(), upgrade.update(), error));
            }
            return List.of(LoadedProject.empty(upgrade.project().name(), upgrade.from(), upgrade.to(), error));
        }
    }

    private List<LoadedProject> loadNotes(Finding.Upgrade upgrade) {
        Project project = upgrade.project();
        List<Object> notes = Arrays.asList(project.sources(), upgrade.from(), upgrade.to());
        if (!project.listed() && covered.contains(notes)) {
            return List.of();
        }
        ReadOptions reading = options.toBuilder()
                .tagPrefix(project.reading().tagPrefix())
                .project(project.reading().repository())
                .asVersion(project.reading().asVersion())
                .format(
                        project.reading().format() == null
                                ? options.format()
                                : project.reading().format())
                .build();
        LoadedDiff loaded = loader.load(
                new DiffRequest(project.sources(), upgrade.from(), upgrade.to(), reading, upgrade.tagNames()));
        if (!project.listed() && !loaded.isOneOfSeveral()) {
            covered.add(notes);
        }
        List<String> app = loaded.appVersions();
        if (project.app().isEmpty() || app.isEmpty()) {
            loaded = loaded.withAppUnchecked();
            return List.of(selected(project, loaded.upgrade(), loaded.warnings(), loaded.inputs()));
        }
        List<LoadedProject> both =
                new ArrayList<>(List.of(selected(project, loaded.upgrade(), loaded.warnings(), loaded.inputs())));
        Project software = Project.of(
                project.name() + " app",
                project.app(),
                project.settings(),
                project.selection().acceptedIds());
        both.addAll(new ProjectLoader(options)
                .load(new Finding.Upgrade(software, app.get(0), app.get(1), List.of(), null)));
        return both;
    }

    /** A package whose notes could not be found. It has a gap, so that no gate passes over it unseen. */
    private static LoadedProject unchecked(Project project, Update update, String why) {
        String from = Objects.requireNonNullElse(update.from(), "");
        String to = Objects.requireNonNullElse(update.to(), "");
        Gap gap = new Gap(from, to, Gap.Reason.UNCHECKED, update.name(), false);
        ProjectDiff empty = ProjectDiff.empty(project.name(), from, to, null).withNotices(List.of(why));
        return selected(
                project,
                empty.withDiff(empty.diff().withGaps(List.of(gap))),
                List.of(Warning.usage(gap.text() + ": " + why)),
                List.of());
    }

    /** Applies the {@code components} and {@code accept} that the manifest gives this project. */
    private static LoadedProject selected(
            Project project, ProjectDiff upgrade, List<Warning> warnings, List<Input> inputs) {
        Filter own = Filter.builder()
                .components(project.selection().components())
                .keepGeneral(true)
                .accepted(project.selection().acceptedPrs())
                .acceptedIds(project.selection().acceptedIds())
                .build();
        List<Warning> named = Stream.concat(
                        warnings.stream(), FilterDoubts.aboutValues(own, inputs, upgrade.document()).stream())
                .map(warning ->
                        warning.source() == null ? Warning.usage(project.name() + ": " + warning.message()) : warning)
                .toList();
        return new LoadedProject(
                new Filters(own).applyAndSay(MajorUpgrades.marked(upgrade.reportedAs(project.name()))),
                project.settings(),
                named,
                inputs);
    }
}
