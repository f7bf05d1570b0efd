package dev.relnotes.report;

import dev.relnotes.diff.MajorUpgrades;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Warning;
import dev.relnotes.review.FilterDoubts;
import dev.relnotes.review.Filters;
import dev.relnotes.upgrades.Project;
import dev.relnotes.upgrades.Settings;
import dev.relnotes.util.Region;
import java.util.List;
import java.util.stream.Stream;

/**
 * One project of a report, after its release notes were read and before they are checked against the user's files and
 * {@code --fail-on}.
 *
 * @param project the project's name, and what relnotes.yaml says about it
 * @param scope the parts of the user's repository that configure the project
 * @param loaded the upgrade's changes, with no filter applied
 */
record LoadedProject(Project project, List<Region> scope, LoadedDiff loaded) {
    /** A project that has no notes to list or to search for, such as one that is up to date or has failed. */
    static LoadedProject withoutNotes(String name, ProjectDiff upgrade) {
        Project project = Project.of(name, List.of(), new Settings(null, List.of(), List.of()), List.of());
        return new LoadedProject(project, List.of(), LoadedDiff.of(upgrade, List.of()));
    }

    /**
     * Returns the upgrade's changes, relabelled with the name that the report shows for the upgraded software. The
     * {@code components} filter and the {@code accept} list that relnotes.yaml gives that software are applied.
     */
    ProjectDiff selected() {
        ProjectDiff named = loaded.upgrade().reportedAs(project.name());
        // An upgrade that the user ignores has no notes, and none are reported missing. It must not fail the check,
        // even if it is a major upgrade.
        boolean judged = !loaded.inputs().isEmpty() || !named.diff().gaps().isEmpty();
        return new Filters(ownFilter()).applyAndSay(judged ? MajorUpgrades.marked(named) : named);
    }

    /**
     * Returns the warnings about a project's release notes and about its settings in relnotes.yaml. A warning that
     * names no file is labelled with the project's name.
     */
    List<Warning> warnings() {
        List<Warning> doubts = FilterDoubts.aboutValues(
                ownFilter(), loaded.inputs(), loaded.upgrade().document());
        return Stream.concat(loaded.warnings().stream(), doubts.stream())
                .map(warning ->
                        warning.source() == null ? Warning.usage(project.name() + ": " + warning.message()) : warning)
                .toList();
    }

    private Filter ownFilter() {
        return Filter.builder()
                .components(project.selection().components())
                .keepGeneral(true)
                .accepted(project.selection().acceptedPrs())
                .acceptedIds(project.selection().acceptedIds())
                .build();
    }
}
