package dev.relnotes.upgrades.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads Renovate's table of updates. Its columns vary, and in a commit message a row may be wrapped anywhere. */
final class Renovate {
    private static final Pattern START =
            Pattern.compile("This\\s++[PM]R\\s++contains\\s++the\\s++following\\s++updates:[^|]*+");
    private static final Pattern RULE = Pattern.compile("\\|(?:\\s*+:?-++:?\\s*+\\|)++");
    private static final Pattern CHANGE = Pattern.compile("(?:`([^`]++)`)?\\s*+(?:->|→)\\s*+`([^`]++)`");

    /**
     * Matches one cell of a row in a Markdown table. A bar inside backticks, as in the range "1 || 2", does not end the
     * cell.
     */
    private static final Pattern CELL = Pattern.compile("((?:`[^`]{0,200}+`|\\\\\\||[^|])*+)\\|");

    /** The start of the table that Renovate can add to a commit's body. */
    private static final Pattern COMMIT_TABLE = Pattern.compile("(?=\\|\\s*+datasource\\s*+\\|\\s*+package\\s*+\\|)");

    /**
     * Matches the link that Renovate puts round the "Change" cell of an npm package. The link's address ends in the
     * exact old and new versions, whereas the cell itself may show only ranges.
     */
    private static final Pattern NPM_DIFF =
            Pattern.compile("]\\(https://[^()\\s]*/diffs/npm/[^()\\s]*/(\\d[^/()\\s]*+)/(\\d[^/()\\s]*+)\\)");

    private static final Pattern ARROW = Pattern.compile("\\s(?:->|→)\\s");

    /** A squashed commit may join the descriptions of several pull requests, though never this many. */
    private static final int MOST_TABLES = 1000;

    private Renovate() {}

    static boolean wrote(String text) {
        return START.matcher(text).find();
    }

    static List<Described> updatesIn(String text) {
        List<Described> updates = rows(START, text).stream()
                .filter(row -> row.containsKey("Package"))
                .map(Renovate::update)
                .toList();
        if (!updates.isEmpty()) {
            return updates;
        }
        return rows(COMMIT_TABLE, text).stream()
                .filter(row -> row.containsKey("package"))
                .map(Renovate::commitRow)
                .toList();
    }

    /**
     * Reads the Markdown table that follows each match of a pattern. Each row is a map from a column's header to the
     * text of the cell.
     */
    private static List<Map<String, String>> rows(Pattern before, String text) {
        return before.matcher(text)
                .results()
                .limit(MOST_TABLES)
                .flatMap(start -> rows(Written.firstParagraph(text.substring(start.end()))).stream())
                .toList();
    }

    private static List<Map<String, String>> rows(String table) {
        Matcher rule = RULE.matcher(table);
        if (!rule.find()) {
            return List.of();
        }
        List<String> header = cells(table.substring(0, rule.start()));
        List<String> cells = cells(table.substring(rule.end()));
        List<Map<String, String>> rows = new ArrayList<>();
        // The table's cells come as one flat list, which is cut into rows here. A row has as many cells as the header,
        // counting the empty one before the first bar.
        for (int i = 0; i < cells.size() && !header.isEmpty(); i++) {
            if (i % header.size() == 0) {
                rows.add(new HashMap<>());
            }
            rows.get(rows.size() - 1).put(header.get(i % header.size()), cells.get(i));
        }
        return rows;
    }

    private static List<String> cells(String rows) {
        return CELL.matcher(rows.substring(0, rows.lastIndexOf('|') + 1))
                .results()
                .map(cell -> cell.group(1).strip())
                .toList();
    }

    /**
     * Reads a row of the table that Renovate puts in a commit message. That table has no links, but the name of a
     * package from GitHub is also the name of its repository.
     */
    private static Described commitRow(Map<String, String> row) {
        String name = row.getOrDefault("package", "");
        boolean onGitHub = row.getOrDefault("datasource", "").startsWith("github-");
        return Described.of(name, row.get("from"), row.get("to"), onGitHub ? "https://github.com/" + name : "");
    }

    private static Described update(Map<String, String> row) {
        String packageCell = row.getOrDefault("Package", "");
        String name =
                ARROW.splitAsStream(packageCell).map(Renovate::name).collect(Collectors.joining(Described.REPLACED_BY));
        List<String> links = Written.LINK
                .matcher(packageCell + row.getOrDefault("References", ""))
                .results()
                .sorted(Comparator.comparing(found -> !found.group(1).equals("source")))
                .map(found -> found.group(2))
                .filter(link -> Written.repository(link) != null)
                .toList();
        String address = withFolderIfAny(links);
        String changeCell = row.getOrDefault("Change", "").replace("\\|", "|");
        Matcher change = CHANGE.matcher(changeCell);
        if (!change.find()) {
            return Described.of(name, null, null, address);
        }
        Described written = Described.of(name, change.group(1), change.group(2), address);
        Matcher npm = NPM_DIFF.matcher(changeCell);
        return npm.find() ? new Described(written.update(), npm.group(1), npm.group(2), written.folder()) : written;
    }

    /** Returns the first link, or a later one into the same repository if only that leads to the package's folder. */
    private static String withFolderIfAny(List<String> links) {
        String first = links.stream().findFirst().orElse("");
        return links.stream()
                .filter(link -> Written.folder(link) != null)
                .filter(link -> Objects.equals(Written.repository(link), Written.repository(first)))
                .findFirst()
                .orElse(first);
    }

    private static String name(String cell) {
        Matcher link = Written.LINK.matcher(cell.strip());
        return link.lookingAt() ? link.group(1) : cell.strip().replaceFirst("\\s*+\\(\\[.*", "");
    }
}
