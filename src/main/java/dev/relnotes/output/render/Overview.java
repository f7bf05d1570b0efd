package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Kind;
import dev.relnotes.model.ReleaseNotes;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * The table that opens a full report: a row for each upgrade, the worst verdict first. A column that would hold only
 * zeros is left out.
 *
 * @param links for each cell, the address of the page's filter that shows what it counts, or the empty string
 */
public record Overview(Table table, List<List<String>> links) implements Part {
    private record Column(String title, String filter, ToLongFunction<ProjectDiff> count) {}

    private static final Column MENTIONED =
            items("in your files", "flag=mentioned", item -> !item.hits().isEmpty());
    private static final List<Column> COLUMNS = List.of(
            MENTIONED,
            items("breaking", "flag=breaking", Item::breaking),
            items("security", "flag=security", Item::security),
            new Column(
                    "may be lost",
                    "flag=may+be+lost",
                    own -> own.diff().onlyInFrom().size()),
            items("risky", "flag=risky", Item::risky),
            items("features", "kind=feature", item -> item instanceof Entry entry && entry.kind() == Kind.FEATURE),
            items("fixes", "kind=fix", item -> item instanceof Entry entry && entry.kind() == Kind.FIX));

    private static Column items(String title, String filter, Predicate<Item> test) {
        return new Column(title, filter, own -> own.items().filter(test).count());
    }

    static Overview of(ReleaseNotes notes) {
        List<ProjectDiff> upgrades = ProjectDiff.allOf(notes).stream()
                .sorted(Comparator.comparing(ProjectDiff::verdict))
                .toList();
        List<Column> columns = COLUMNS.stream()
                .filter(column -> column.equals(MENTIONED)
                        || upgrades.stream().mapToLong(column.count).sum() > 0)
                .toList();
        List<List<String>> rows = new ArrayList<>();
        List<List<String>> links = new ArrayList<>();
        for (ProjectDiff own : upgrades) {
            Diff diff = own.diff();
            String project = Table.orEmpty(diff.project());
            String address = "#project=" + URLEncoder.encode(project, StandardCharsets.UTF_8);
            List<String> row =
                    new ArrayList<>(List.of(project, Words.join(" → ", diff.from(), diff.to()), verdict(own)));
            List<String> addresses = new ArrayList<>(List.of(address, "", ""));
            for (Column column : columns) {
                row.add(cell(column, own));
                addresses.add(column.count.applyAsLong(own) > 0 ? address + "&" + column.filter : "");
            }
            links.add(addresses);
            rows.add(row);
        }
        List<String> header = new ArrayList<>(List.of("project", "upgrade", "verdict"));
        columns.forEach(column -> header.add(column.title));
        return new Overview(new Table(header, rows), links);
    }

    /**
     * Formats one count in the report's overview table. A zero would claim that nothing was found, so the cell shows a
     * dash if the user's files were not searched, and "?" if the notes were not read.
     */
    private static String cell(Column column, ProjectDiff own) {
        long count = column.count.applyAsLong(own);
        boolean unread = own.diff().error() != null || Caveats.isUnchecked(own.diff()) || Coverage.isOnlyNotice(own);
        if (count == 0 && unread) {
            return "?";
        }
        return column.equals(MENTIONED) && !Coverage.wasSearched(own) ? "–" : Long.toString(count);
    }

    private static String verdict(ProjectDiff own) {
        if (Coverage.isOnlyNotice(own) && own.diff().major() == null) {
            return "not checked";
        }
        String verdict = own.verdict().id();
        if (own.diff().error() != null) {
            return verdict + " (failed)";
        }
        if (!own.diff().complete()) {
            return verdict + " (incomplete)";
        }
        if (own.diff().major() != null) {
            return verdict + " (new major version)";
        }
        // The overview table's counts include changes that the user has accepted. So "(after review)" explains why the
        // verdict "clear" may stand beside a count of breaking changes.
        return own.items().anyMatch(Item::accepted) ? verdict + " (after review)" : verdict;
    }
}
