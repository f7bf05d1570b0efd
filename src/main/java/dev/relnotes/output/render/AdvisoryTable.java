package dev.relnotes.output.render;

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
import java.util.stream.Stream;

/** The advisories that an upgrade gains a fix for, and those whose fix it may lose. */
final class AdvisoryTable {
    private AdvisoryTable() {}

    /** @param withProject whether the table has several projects' rows */
    static Table of(ReleaseNotes notes, boolean withProject) {
        List<List<String>> rows = new ArrayList<>();
        for (Diff diff : notes.diffs()) {
            // The releases come newest first, so each id ends with the first release that fixed it.
            Map<String, String> gained = new TreeMap<>();
            for (Release release : notes.partOf(diff).releases()) {
                release.items()
                        .forEach(item ->
                                advisories(item).forEach(id -> gained.put(id, Table.orEmpty(release.version()))));
            }
            Map<String, String> lost = new TreeMap<>();
            diff.onlyInFrom()
                    .forEach(row -> row.entry().advisories().forEach(id -> lost.put(id, Table.orEmpty(row.version()))));
            lost.keySet().removeAll(gained.keySet());
            diff.alreadyHad().forEach(row -> row.entry().advisories().forEach(lost::remove));
            List<String> project = withProject ? List.of(Table.orEmpty(diff.project())) : List.of();
            lost.forEach(
                    (id, version) -> rows.add(Stream.concat(project.stream(), Stream.of(id, version, "may be lost"))
                            .toList()));
            gained.forEach((id, version) -> rows.add(Stream.concat(project.stream(), Stream.of(id, version, "gained"))
                    .toList()));
        }
        List<String> header = List.of("project", "advisory", "fixed in", "the fix is");
        return new Table(header.subList(withProject ? 0 : 1, header.size()), rows);
    }

    static List<String> advisories(Item item) {
        return item instanceof Entry entry ? entry.advisories() : StoredImpact.advisories((Note) item);
    }
}
