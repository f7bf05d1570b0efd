package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Renovate's table of updates. Its columns vary, and in a commit message a row may be wrapped anywhere. */
final class Renovate {
    private static final Pattern START =
            Pattern.compile("This\\s++[PM]R\\s++contains\\s++the\\s++following\\s++updates:[^|]*+");
    private static final Pattern RULE = Pattern.compile("\\|(?:\\s*+:?-++:?\\s*+\\|)++");
    private static final Pattern CHANGE = Pattern.compile("(?:`([^`]++)`)?\\s*+(?:->|→)\\s*+`([^`]++)`");

    /** One cell of a row. A bar inside backticks, as in the range `1 || 2`, does not end the cell. */
    private static final Pattern CELL = Pattern.compile("((?:`[^`]{0,200}+`|\\\\\\||[^|])*+)\\|");

    private Renovate() {}

    static List<Update> updatesIn(String text) {
        Matcher start = START.matcher(text);
        if (!start.find()) {
            return List.of();
        }
        String table = Written.firstParagraph(text.substring(start.end()));
        Matcher rule = RULE.matcher(table);
        if (!rule.find()) {
            return List.of();
        }
        List<String> header = cells(table.substring(0, rule.start()));
        List<String> cells = cells(table.substring(rule.end()));
        int name = header.indexOf("Package");
        int change = header.indexOf("Change");
        int references = header.indexOf("References");
        List<Update> updates = new ArrayList<>();
        // The cells of all rows are in one list. Each row has as many as the header, counting an empty first one.
        for (int row = 0; name >= 0 && change >= 0 && row + name < cells.size(); row += header.size()) {
            List<String> own = cells.subList(row, Math.min(row + header.size(), cells.size()));
            updates.add(update(own.get(name), cell(own, change), cell(own, references)));
        }
        return updates;
    }

    private static String cell(List<String> row, int column) {
        return column >= 0 && column < row.size() ? row.get(column) : "";
    }

    private static List<String> cells(String rows) {
        return CELL.matcher(rows.substring(0, rows.lastIndexOf('|') + 1))
                .results()
                .map(cell -> cell.group(1).strip())
                .toList();
    }

    private static Update update(String packageCell, String changeCell, String references) {
        Matcher link = Written.LINK.matcher(packageCell);
        String name = link.lookingAt() ? link.group(1) : packageCell.replaceFirst("\\s*+\\(\\[.*", "");
        String repo = Written.LINK
                .matcher(packageCell + references)
                .results()
                .sorted(Comparator.comparing(found -> !found.group(1).equals("source")))
                .flatMap(found -> Stream.ofNullable(Written.repository(found.group(2))))
                .findFirst()
                .orElse(null);
        Matcher change = CHANGE.matcher(changeCell);
        if (!change.find()) {
            return new Update(name, null, null, repo);
        }
        String from = change.group(1) == null ? null : Written.version(change.group(1));
        return new Update(name, from, Written.version(change.group(2)), repo);
    }
}
