package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReleaseNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The table that opens a report. Whatever needs attention has a column, so that no such project looks clean.
 *
 * @param projects each row's project
 * @param filters for each column, the page's filter that shows what it counts, or nothing
 */
record Overview(Table table, List<String> projects, List<String> filters) implements Part {
    private record Column(String title, String filter, ToLongFunction<ReleaseNotes> count) {}

    private static final List<String> NAMING = List.of("project", "from", "to");
    private static final Column MENTIONED =
            items("mentioned", "flag=mentioned", item -> !item.hits().isEmpty());
    private static final Column GAPS =
            new Column("gaps", "", own -> own.diffs().get(0).gaps().size());
    private static final List<Column> COLUMNS = List.of(
            MENTIONED,
            items("breaking", "flag=breaking", item -> item instanceof Entry && item.breaking()),
            items("urgent notes", "flag=breaking", item -> item instanceof Note && item.breaking()),
            items("security", "flag=security", Item::security),
            new Column(
                    "may be lost",
                    "flag=may+be+lost",
                    own -> own.diffs().get(0).onlyInFrom().size()),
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
        // A column of zeros under "mentioned" would read as "unaffected", even where no files were searched.
        List<Column> columns = COLUMNS.subList(MENTIONED.count.applyAsLong(notes) == 0 ? 1 : 0, COLUMNS.size());
        List<List<String>> rows = new ArrayList<>();
        for (Diff diff : notes.diffs()) {
            ReleaseNotes own = notes.partOf(diff);
            List<String> row = new ArrayList<>(List.of(
                    Table.orEmpty(diff.project()) + remark(own), Table.orEmpty(diff.from()), Table.orEmpty(diff.to())));
            boolean unread = diff.error() != null || Caveats.isUnchecked(diff);
            columns.forEach(column -> row.add(
                    unread && (diff.error() != null || column != GAPS)
                            ? "?"
                            : Long.toString(column.count.applyAsLong(own))));
            rows.add(row);
        }
        return new Overview(
                new Table(
                        Stream.concat(NAMING.stream(), columns.stream().map(Column::title))
                                .toList(),
                        rows),
                notes.diffs().stream()
                        .map(diff -> Table.orEmpty(diff.project()))
                        .toList(),
                Stream.concat(NAMING.stream().map(title -> ""), columns.stream().map(Column::filter))
                        .toList());
    }

    private static String remark(ReleaseNotes own) {
        Diff diff = own.diffs().get(0);
        if (diff.error() != null) {
            return " (failed)";
        }
        return !diff.complete() ? " (incomplete)" : Summary.isUnmarkedMajor(own) ? " (new major version)" : "";
    }
}
