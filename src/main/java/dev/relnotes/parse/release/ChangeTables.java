package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a table that lists changes into one bullet for each row. Any other table is left as it is. */
final class ChangeTables {
    /**
     * The meaning of a column in a table of changes, recognised by the column's title, such as "Type" or "Description".
     */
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
    private static final Pattern INSIDE_BARS = Pattern.compile("\\|?+(.*?)\\|?");

    private ChangeTables() {}

    static List<Block> asBullets(Block table) {
        List<Text> rows = table.text().split('\n');
        List<@Nullable Column> columns = new ArrayList<>();
        cells(rows.get(0)).forEach(title -> columns.add(Column.titled(title)));
        boolean dated = columns.contains(Column.VERSION) && columns.contains(Column.DATE);
        boolean listsChanges = dated || columns.contains(Column.CREDIT) || columns.contains(Column.TYPE);
        if (table.level() > 0 || !listsChanges || !columns.contains(Column.WORDS) || columns.contains(null)) {
            return List.of(table);
        }
        List<Block> blocks = new ArrayList<>();
        boolean delimited = rows.size() > 1 && rows.get(1).plain().matches("[|: -]++");
        for (int i = delimited ? HEADER_ROWS : 1; i < rows.size(); i++) {
            blocks.addAll(row(columns, cells(rows.get(i)), Math.min(table.line() + i, table.endLine())));
        }
        return blocks;
    }

    /**
     * Turns one row of a table of changes into a bullet such as "fix: agent: Oil the vent (#12)". If the row has a
     * version, a heading for that version goes above the bullet.
     */
    private static List<Block> row(List<@Nullable Column> columns, List<Text> cells, int line) {
        Map<Column, Text> parts = new EnumMap<>(Column.class);
        for (int i = 0; i < cells.size(); i++) {
            Column column = i < columns.size() ? Objects.requireNonNull(columns.get(i)) : Column.WORDS;
            parts.merge(
                    column, cells.get(i), (first, second) -> first.join(column == Column.CREDIT ? ", " : " ", second));
        }
        Function<Column, Text> part = column -> parts.getOrDefault(column, Text.EMPTY);
        Text words = part.apply(Column.TYPE).join(": ", part.apply(Column.AREA)).join(": ", part.apply(Column.WORDS));
        if (!part.apply(Column.CREDIT).isEmpty()) {
            words = words.join(" ", Text.of("("))
                    .join("", part.apply(Column.CREDIT))
                    .join("", Text.of(")"));
        }
        Block bullet = new Block(Block.Type.BULLET, 1, words, line, line);
        Text version = part.apply(Column.VERSION);
        Block heading = new Block(Block.Type.HEADING, 0, version.join(" ", part.apply(Column.DATE)), line, line);
        return version.isEmpty() ? List.of(bullet) : List.of(heading, bullet);
    }

    private static List<Text> cells(Text row) {
        Matcher inner = INSIDE_BARS.matcher(row.plain());
        return inner.matches() ? row.slice(inner.start(1), inner.end(1)).split('|') : List.of(row);
    }
}
