package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The advisories that an upgrade gains a fix for, and those whose fix it may lose. */
final class AdvisoryTable {
    private AdvisoryTable() {}

    /** Has a row for each advisory. Only a report's table names the project. */
    static Table of(ReleaseNotes notes) {
        List<List<String>> rows = new ArrayList<>();
        for (ProjectDiff upgrade : ProjectDiff.allOf(notes)) {
            Diff diff = upgrade.diff();
            // The releases come newest first, so the version that stays in the map is the first that had the fix.
            Map<String, String> gained = new TreeMap<>();
            for (Release release : upgrade.releases()) {
                release.items().forEach(item -> put(item, release.version(), gained));
            }
            Map<String, String> lost = new TreeMap<>();
            diff.onlyInFrom().forEach(row -> put(row.entry(), row.version(), lost));
            lost.keySet().removeAll(gained.keySet());
            diff.alreadyHad().forEach(row -> row.entry().advisories().forEach(lost::remove));
            String project = Table.orEmpty(diff.project());
            lost.forEach((id, version) -> rows.add(List.of(project, id, version, "may be lost")));
            gained.forEach((id, version) -> rows.add(List.of(project, id, version, "gained")));
        }
        Table table = new Table(List.of("project", "advisory", "fixed in", "the fix is"), rows);
        return Layouts.isReport(notes) ? table : table.columns(1, table.header().size());
    }

    private static void put(Item item, @Nullable String version, Map<String, String> fixedIn) {
        advisories(item).forEach(id -> fixedIn.put(id, Table.orEmpty(version)));
    }

    static List<String> advisories(Item item) {
        return item instanceof Entry entry ? entry.advisories() : StoredImpact.advisories((Note) item);
    }
}
