package dev.relnotes.output.render;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jsoup.nodes.Element;

/** Draws tables. In a report's overview, each name and count links to the filter that shows it. */
final class HtmlTables {
    private HtmlTables() {}

    static void draw(Table table, Element box) {
        Element grid = box.addClass("table")
                .attr("role", "region")
                .attr("aria-label", "Summary")
                .attr("tabindex", "0")
                .appendElement("table");
        Element header = grid.appendElement("thead").appendElement("tr");
        table.header().forEach(cell -> header.appendElement("th").text(cell));
        Element body = grid.appendElement("tbody");
        for (List<String> cells : table.rows()) {
            Element row = body.appendElement("tr");
            cells.forEach(cell -> row.appendElement("td").text(cell));
        }
    }

    static void draw(Overview overview, Element box) {
        draw(overview.table(), box.addClass("overview"));
        List<Element> rows = box.select("tbody tr");
        for (int row = 0; row < rows.size(); row++) {
            String address = "#project=" + URLEncoder.encode(overview.projects().get(row), StandardCharsets.UTF_8);
            for (int column = 0; column < overview.filters().size(); column++) {
                Element cell = rows.get(row)
                        .child(column)
                        .attr("data-label", overview.table().header().get(column));
                String filter = overview.filters().get(column);
                String text = cell.text();
                if (column > 0 && text.equals("0")) {
                    cell.addClass("zero");
                } else if (column == 0 || !filter.isEmpty()) {
                    cell.empty()
                            .appendElement("a")
                            .attr("href", column == 0 ? address : address + "&" + filter)
                            .text(text);
                }
            }
        }
    }
}
