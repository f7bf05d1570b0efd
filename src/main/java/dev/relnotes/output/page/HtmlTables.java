package dev.relnotes.output.page;

import dev.relnotes.output.render.AdvisoryTable;
import dev.relnotes.output.render.Overview;
import dev.relnotes.output.render.Table;
import java.util.List;
import org.jsoup.nodes.Element;

/**
 * Renders tables as HTML. In the overview table of a report, each project's name and each count is a link that filters
 * the page to those changes.
 */
final class HtmlTables {
    private HtmlTables() {}

    private static void draw(Table table, String name, Element box) {
        Element grid = box.addClass("table")
                .attr("role", "region")
                .attr("aria-label", name)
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

    static void draw(AdvisoryTable advisories, Element box) {
        draw(advisories.table(), "Advisories", box);
        int column = advisories.table().header().indexOf(AdvisoryTable.ADVISORY);
        for (Element row : box.select("tbody tr")) {
            row.addClass("advisory")
                    .attr("data-project", advisories.projects().get(row.elementSiblingIndex()))
                    .attr("data-advisory", row.child(column).text());
        }
    }

    static void draw(Overview overview, Element box) {
        draw(overview.table(), "Upgrades", box.addClass("overview"));
        List<Element> rows = box.select("tbody tr");
        for (int row = 0; row < rows.size(); row++) {
            Element verdict = rows.get(row).child(overview.table().header().indexOf("verdict"));
            verdict.addClass("verdict").addClass(verdict.text().split(" ", 2)[0]);
            for (Element cell : rows.get(row).children()) {
                int column = cell.elementSiblingIndex();
                String text = cell.attr("data-label", overview.table().header().get(column))
                        .text();
                String link = overview.links().get(row).get(column);
                if (column > 0 && text.equals("0")) {
                    cell.addClass("zero");
                } else if (!link.isEmpty()) {
                    cell.empty().appendElement("a").attr("href", link).text(text);
                }
            }
        }
    }
}
