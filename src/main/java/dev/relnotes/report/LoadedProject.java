package dev.relnotes.report;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.Input;
import dev.relnotes.model.Warning;
import dev.relnotes.upgrades.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One project of a report after its notes were read, and before it is judged.
 *
 * @param upgrade the diff under the project's name, with the manifest's own components and acceptances applied
 * @param settings the files, baseline and gate that a manifest gives the project
 * @param inputs all that was read, inside the range or not, against which a filter's values are checked
 */
record LoadedProject(ProjectDiff upgrade, Settings settings, List<Warning> warnings, List<Input> inputs) {
    /** A project with nothing to list or to search for: it is up to date, or it failed with the given error. */
    static LoadedProject empty(String name, @Nullable String from, @Nullable String to, @Nullable String error) {
        Settings none = new Settings(null, List.of(), List.of());
        return new LoadedProject(ProjectDiff.empty(name, from, to, error), none, List.of(), List.of());
    }
}
