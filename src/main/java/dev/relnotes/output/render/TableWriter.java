package dev.relnotes.output.render;

import dev.relnotes.model.Output;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Writes a table as TSV, CSV or Markdown. */
public final class TableWriter {
    /** What a spreadsheet takes for the start of a formula, with the full-width forms that some accept. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private TableWriter() {}

    public static void write(Table table, Output output, Writer out) throws IOException {
        if (output == Output.MD) {
            out.write(markdown(table));
            return;
        }
        row(table.header(), output, out);
        for (List<String> row : table.rows()) {
            row(row, output, out);
        }
    }

    private static void row(List<String> cells, Output output, Writer out) throws IOException {
        StringJoiner line = new StringJoiner(output == Output.CSV ? "," : "\t", "", "\n");
        for (String written : cells) {
            String cell = SafeText.line(written).strip();
            // A spreadsheet reads quotes in TSV too, and would find the formula behind one.
            boolean guarded = !cell.isEmpty()
                    && (FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0 || output == Output.TSV && cell.charAt(0) == '"');
            cell = guarded ? "'" + cell : cell;
            boolean quoted = output == Output.CSV && (cell.contains(",") || cell.contains("\"") || cell.contains(";"));
            line.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        }
        out.write(line.toString());
    }

    /** Columns are padded, since the table is read in a terminal as often as it is rendered. */
    static String markdown(Table table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.header());
        table.rows()
                .forEach(row -> rows.add(row.stream()
                        .map(cell -> MarkdownWriter.inline(cell).replace("|", "\\|"))
                        .toList()));
        int[] widths = new int[table.header().size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths,
                    column -> Math.max(
                            widths[column],
                            Math.max(3, Math.min(60, row.get(column).length()))));
        }
        rows.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        StringBuilder out = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                out.append("| ")
                        .append(row.get(column))
                        .append(" "
                                .repeat(Math.max(
                                                0,
                                                widths[column] - row.get(column).length())
                                        + 1));
            }
            out.append("|\n");
        }
        return SafeText.lines(out.toString());
    }
}
