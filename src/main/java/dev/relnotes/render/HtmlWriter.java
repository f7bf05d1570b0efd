package dev.relnotes.render;

import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Layout;
import dev.relnotes.model.ReleaseNotes;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Writes the document as one self-contained page. Its script only adds the filters; all content is in the HTML. */
public final class HtmlWriter {
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(ReadableMarkdown.EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .softbreak("<br>")
            .build();
    private static final Pattern LINE_COMMAND = Pattern.compile("(?m)^([\\s\\p{Z}\\p{Cf}]*+)::");

    /** An element that content goes into, and the level of its heading. */
    private record Section(int level, Element element) {}

    private final Deque<Section> open = new ArrayDeque<>();

    private HtmlWriter() {}

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        Document page = HtmlShell.titled(title(notes));
        HtmlWriter writer = new HtmlWriter();
        writer.open.push(new Section(0, page.expectFirst("main")));
        // Bumps stay apart, or the filter by release would miss some.
        Layouts.of(notes, layout, false).forEach(writer::part);
        // As entities, workflow commands keep their look and lose their effect.
        out.write(SafeText.lines(
                LINE_COMMAND.matcher(page.outerHtml().replace("##[", "##&#91;")).replaceAll("$1&#58;:")));
    }

    private static String title(ReleaseNotes notes) {
        if (Layouts.isReport(notes)) {
            return "Upgrade report";
        }
        List<String> projects = notes.releases().stream()
                .map(release -> Table.orEmpty(release.project()))
                .distinct()
                .toList();
        return (notes.diffs().isEmpty() ? "Release notes" : "What changes")
                + (projects.size() == 1 && !projects.get(0).isEmpty() ? ": " + projects.get(0) : "");
    }

    private void part(Part part) {
        if (part instanceof Part.Heading heading) {
            heading(heading);
        } else if (part instanceof Part.Line line) {
            add("p").addClass(line.tone().name().toLowerCase(Locale.ROOT)).text(line.text());
        } else if (part instanceof Part.Change change) {
            change(change);
        } else if (part instanceof Part.Prose prose) {
            item(add("div"), prose.release().project(), prose.release().version())
                    .addClass("note")
                    .append(RENDERER.render(SafeTree.of(prose.note())));
        } else if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            item(add("p"), listed.release().project(), listed.release().version())
                    .text(artifact.name() == null ? "" : artifact.name() + ": ")
                    .appendElement("code")
                    .text(artifact.ref());
        } else if (part instanceof Table table) {
            table(table);
        }
    }

    private void heading(Part.Heading heading) {
        while (open.element().level >= heading.level()) {
            open.pop();
        }
        Element section = add("section");
        if (heading.attention()) {
            section.addClass("attention");
        }
        Element title = section.appendElement("h" + heading.level());
        String url = Table.orEmpty(heading.url());
        (SafeTree.isWebAddress(url) ? title.appendElement("a").attr("href", url) : title).text(heading.text());
        open.push(new Section(heading.level(), section));
    }

    private void change(Part.Change change) {
        Entry entry = change.row().entry();
        Element last = open.element().element.lastElementChild();
        Element list =
                last != null && last.hasClass("entries") ? last : add("ul").addClass("entries");
        Element item = item(
                        list.appendText("\n").appendElement("li"),
                        change.row().project(),
                        change.row().version())
                .addClass("entry")
                .attr("data-kind", entry.kind().id())
                .attr("data-component", String.join("\n", entry.components()));
        if (change.place() != null) {
            label(item, "span", change.place()).addClass("place");
        }
        for (String label : change.labels()) {
            label(item, "span", label).attr("class", label.startsWith("risk") ? "tag risk" : "tag");
        }
        if (!entry.components().isEmpty()) {
            label(item, "b", String.join(", ", entry.components()) + ":");
        }
        Node tree = SafeTree.of(entry);
        Credits.append(change.row(), tree.getFirstChild());
        item.append(RENDERER.render(tree));
    }

    private static Element label(Element item, String tag, String text) {
        Element label = item.appendElement(tag).text(text);
        item.appendText(" ");
        return label;
    }

    /** Makes the element one that the filters act on. */
    private static Element item(Element element, @Nullable String project, @Nullable String version) {
        return element.addClass("item")
                .attr("data-project", Table.orEmpty(project))
                .attr("data-release", Table.orEmpty(version));
    }

    private void table(Table table) {
        Element grid = add("div")
                .addClass("table")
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

    private Element add(String tag) {
        return open.element().element.appendText("\n").appendElement(tag);
    }
}
