package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReleaseNotes;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * The table that opens a report. Whatever needs attention has a column, so that no such project looks clean.
 *
 * @param links for each cell, the address of the page's filter that shows what it counts, or the empty string
 */
record Overview(Table table, List<List<String>> links) implements Part {
    private record Column(String title, String filter, ToLongFunction<ProjectDiff> count) {}

    private static final Column MENTIONED =
            items("mentioned", "flag=mentioned", item -> !item.hits().isEmpty());
    private static final Column GAPS =
            new Column("gaps", "", own -> own.diff().gaps().size());
    private static final List<Column> COLUMNS = List.of(
            MENTIONED,
            items("breaking", "flag=breaking", item -> item instanceof Entry && item.breaking()),
            items("urgent notes", "flag=breaking", item -> item instanceof Note && item.breaking()),
            items("security", "flag=security", Item::security),
            new Column(
                    "may be lost",
                    "flag=may+be+lost",
                    own -> own.diff().onlyInFrom().size()),
            items("risky", "flag=risky", Item::risky),
            GAPS,
            items("features", "kind=feature", item -> item instanceof Entry entry && entry.kind() == Kind.FEATURE),
            items("fixes", "kind=fix", item -> item instanceof Entry entry && entry.kind() == Kind.FIX));

    private static Column items(String title, String filter, Predicate<Item> test) {
        return new Column(
                title,
                filter,
                own -> own.releases().stream()
                        .flatMap(release -> release.items().stream())
                        .filter(test)
                        .count());
    }

    static Overview of(ReleaseNotes notes) {
        List<ProjectDiff> upgrades = ProjectDiff.allOf(notes);
        // A column of zeros under "mentioned" would read as "unaffected", even where no files were searched.
        boolean anyHit = upgrades.stream().mapToLong(MENTIONED.count).sum() > 0;
        List<Column> columns = anyHit ? COLUMNS : COLUMNS.subList(1, COLUMNS.size());
        List<List<String>> rows = new ArrayList<>();
        List<List<String>> links = new ArrayList<>();
        for (ProjectDiff own : upgrades) {
            Diff diff = own.diff();
            List<String> row = new ArrayList<>(List.of(
                    Table.orEmpty(diff.project()) + remark(own), Table.orEmpty(diff.from()), Table.orEmpty(diff.to())));
            String address = "#project=" + URLEncoder.encode(Table.orEmpty(diff.project()), StandardCharsets.UTF_8);
            List<String> addresses = new ArrayList<>(List.of(address, "", ""));
            for (Column column : columns) {
                boolean unknown = diff.error() != null || (Caveats.isUnchecked(diff) && !column.equals(GAPS));
                row.add(unknown ? "?" : Long.toString(column.count.applyAsLong(own)));
                addresses.add(Words.around(address + "&", column.filter, ""));
            }
            links.add(addresses);
            rows.add(row);
        }
        List<String> header = new ArrayList<>(List.of("project", "from", "to"));
        columns.forEach(column -> header.add(column.title));
        return new Overview(new Table(header, rows), links);
    }

    private static String remark(ProjectDiff own) {
        Diff diff = own.diff();
        if (diff.error() != null) {
            return " (failed)";
        }
        if (!diff.complete()) {
            return " (incomplete)";
        }
        return Summary.isUnmarkedMajor(own) ? " (new major version)" : "";
    }
}
