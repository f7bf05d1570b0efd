package dev.relnotes.load;

import dev.relnotes.diff.InputComparison;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.List;

/** Loads the diffs of one run of relnotes. */
public final class UpgradeLoader {
    /** Finds the notes of an upgrade, and compares its two versions. */
    public LoadedDiff load(DiffRequest request) {
        return NotesFinder.diff(request);
    }

    /** Compares two whole sources, such as two copies of a changelog. */
    public LoadedDiff compare(String oldSource, String newSource, ReadOptions options) {
        Input before = Input.whole(List.of(oldSource), options);
        Input after = Input.whole(List.of(newSource), options);
        List<Warning> warnings = new ArrayList<>();
        ProjectDiff changes =
                InputComparison.compare(before.product(), StoredNotes.unreviewed(after.product()), warnings);
        warnings.addAll(after.warningsAbout(changes.releases()));
        return new LoadedDiff(changes, warnings, List.of(before, after), List.of());
    }
}
