package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes bullets of the rows of a table that lists changes. Any other table, such as one of versions that fit, stays whole. */
final class ChangeTables {
    /** What a column holds, by its title. */
    private enum Column {
        WORDS("description|changes?|summary|subject|title|message|notes?|what changed|details"),
        TYPE("type|kind|category"),
        AREA("scope|components?|area|package|module"),
        CREDIT("commits?|sha|hash|prs?|pr link|pull requests?|issues?|#|links?|authors?|contributors?"),
        VERSION("version|release"),
        DATE("date|release date");

        final Pattern titles;

        Column(String titles) {
            this.titles = Pattern.compile(titles, Pattern.CASE_INSENSITIVE);
        }

        static @Nullable Column titled(Text title) {
            return Stream.of(values())
                    .filter(column -> column.titles.matcher(title.plain()).matches())
                    .findFirst()
                    .orElse(null);
        }
    }

    private static final int HEADER_ROWS = 2;

    private ChangeTables() {}

    static List<Block> asBullets(Block table) {
        List<Text> rows = table.text().split('\n');
        List<@Nullable Column> columns = new ArrayList<>();
        cells(rows.get(0)).forEach(title -> columns.add(Column.titled(title)));
        boolean listsChanges = columns.contains(Column.WORDS)
                && !columns.contains(null)
                && (columns.contains(Column.CREDIT)
                        || columns.contains(Column.TYPE)
                        || columns.contains(Column.VERSION) && columns.contains(Column.DATE));
        if (table.level() > 0 || !listsChanges) {
            return List.of(table);
        }
        List<Block> blocks = new ArrayList<>();
        boolean delimited = rows.size() > 1 && rows.get(1).plain().matches("[|: -]++");
        for (int i = delimited ? HEADER_ROWS : 1; i < rows.size(); i++) {
            blocks.addAll(row(columns, cells(rows.get(i)), Math.min(table.line() + i, table.endLine())));
        }
        return blocks;
    }

    /** A row reads as "type: area: words (credit)", under a heading if it has a version. */
    private static List<Block> row(List<@Nullable Column> columns, List<Text> cells, int line) {
        Map<Column, Text> parts = new EnumMap<>(Column.class);
        for (int i = 0; i < cells.size(); i++) {
            Column column = i < columns.size() ? Objects.requireNonNull(columns.get(i)) : Column.WORDS;
            parts.merge(
                    column, cells.get(i), (first, second) -> first.join(column == Column.CREDIT ? ", " : " ", second));
        }
        Function<Column, Text> part = column -> parts.getOrDefault(column, Text.EMPTY);
        Text credit = part.apply(Column.CREDIT);
        Text words = part.apply(Column.TYPE)
                .join(": ", part.apply(Column.AREA))
                .join(": ", part.apply(Column.WORDS))
                .join(
                        " ",
                        credit.isEmpty()
                                ? credit
                                : Text.of("(").join("", credit).join("", Text.of(")")));
        Block bullet = new Block(Block.Type.BULLET, 1, words, line, line);
        Text version = part.apply(Column.VERSION);
        return version.isEmpty()
                ? List.of(bullet)
                : List.of(
                        new Block(Block.Type.HEADING, 0, version.join(" ", part.apply(Column.DATE)), line, line),
                        bullet);
    }

    private static List<Text> cells(Text row) {
        int start = row.plain().startsWith("|") ? 1 : 0;
        return row.slice(start, Math.max(start, row.length() - (row.plain().endsWith("|") ? 1 : 0)))
                .split('|');
    }
}
