package dev.relnotes.output.render;

import dev.relnotes.model.Warning;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Writes a table as TSV, CSV or Markdown. */
public final class TableWriter {
    /** What a spreadsheet takes for the start of a formula, with the full-width forms that some accept. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private static final int MIN_WIDTH = 3;
    private static final int MAX_WIDTH = 60;

    private TableWriter() {}

    public static void tsv(Table table, Writer out) throws IOException {
        // A cell that starts with a quote is escaped too, because a spreadsheet strips quotes in TSV and would run a
        // formula inside them.
        separated(table, "\t", cell -> asText(cell, FORMULA_STARTS + '"'), out);
    }

    public static void csv(Table table, Writer out) throws IOException {
        separated(table, ",", cell -> quoted(asText(cell, FORMULA_STARTS)), out);
    }

    /**
     * Writes the problems that were found in release notes as a compiler does, each on a line that starts with its file
     * and line number.
     */
    public static void findingLines(List<Warning> findings, Writer out) throws IOException {
        for (Warning finding : findings) {
            out.write(SafeText.line(finding.place() + ": " + finding.rule().id() + ": " + finding.message()) + "\n");
        }
    }

    private static void separated(Table table, String separator, UnaryOperator<String> escape, Writer out)
            throws IOException {
        out.write(String.join(separator, table.header()) + "\n");
        for (List<String> row : table.rows()) {
            out.write(row.stream().map(escape).collect(Collectors.joining(separator, "", "\n")));
        }
    }

    /** A leading apostrophe makes a spreadsheet show a cell such as "=1+1" as text. */
    private static String asText(String written, String activeStarts) {
        String cell = SafeText.line(written).strip();
        return !cell.isEmpty() && activeStarts.indexOf(cell.charAt(0)) >= 0 ? "'" + cell : cell;
    }

    private static String quoted(String cell) {
        boolean needsQuotes = cell.contains(",") || cell.contains("\"") || cell.contains(";");
        return needsQuotes ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    /**
     * Renders a table as Markdown. Its columns are padded to line up, since it is often read as plain text in a
     * terminal.
     */
    public static String markdown(Table table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.header());
        table.rows()
                .forEach(row -> rows.add(row.stream()
                        .map(cell -> MarkdownText.inline(cell).replace("|", "\\|"))
                        .toList()));
        int[] widths = new int[table.header().size()];
        Arrays.fill(widths, MIN_WIDTH);
        for (List<String> row : rows) {
            Arrays.setAll(widths, at -> Math.max(widths[at], row.get(at).length()));
        }
        Arrays.setAll(widths, at -> Math.min(widths[at], MAX_WIDTH));
        rows.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        StringBuilder out = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                out.append(String.format("| %-" + widths[column] + "s ", row.get(column)));
            }
            out.append("|\n");
        }
        return SafeText.lines(out.toString());
    }
}
