package dev.relnotes.output.render;

import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Ref;
import dev.relnotes.model.ReleaseNotes;
import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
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

    /** The section that parts are added to. At first it is the page's main element. */
    private Element current;

    private final Set<Entry> mayBeLost = Collections.newSetFromMap(new IdentityHashMap<>());

    private HtmlWriter(Element main) {
        this.current = main;
    }

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        Document page = HtmlShell.titled(title(notes));
        HtmlWriter writer = new HtmlWriter(page.expectFirst("main"));
        notes.diffs().forEach(diff -> diff.onlyInFrom().forEach(row -> writer.mayBeLost.add(row.entry())));
        if (layout.filtered()) {
            writer.part(new Part.Line(
                    Part.Tone.WARNING, "This page was written with filters, so it may lack some changes."));
        }
        // Bumps of one dependency are not merged here, since each must stay under its own release for the filter.
        Layouts.of(notes, layout, UnaryOperator.identity()).forEach(writer::part);
        // A CI runner obeys "::" and "##[" in a log. As HTML entities they look the same, and do nothing.
        out.write(SafeText.lines(SafeText.LINE_COMMAND
                .matcher(page.outerHtml().replace("##[", "##&#91;"))
                .replaceAll("$1&#58;:")));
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
                + (projects.size() == 1 ? Words.around(": ", projects.get(0), "") : "");
    }

    private void part(Part part) {
        if (part instanceof Part.Heading heading) {
            heading(heading);
        } else if (part instanceof Part.Line line) {
            add("p").addClass(line.tone().name().toLowerCase(Locale.ROOT)).text(line.text());
        } else if (part instanceof Part.Change change) {
            change(change);
        } else if (part instanceof Part.Prose prose) {
            note(prose);
        } else if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            item(add("p"), listed.release().project(), listed.release().version())
                    .text(Words.around("", artifact.name(), ": "))
                    .appendElement("code")
                    .text(artifact.ref());
        } else if (part instanceof Table table) {
            HtmlTables.draw(table, add("div"));
        } else if (part instanceof Overview overview) {
            HtmlTables.draw(overview, add("div"));
        }
    }

    private void note(Part.Prose prose) {
        Element item = item(
                        add("div"), prose.release().project(), prose.release().version())
                .addClass("note");
        item.append(RENDERER.render(SafeTree.of(prose.note())));
        Labels.of(prose.note()).forEach(label -> tag(item, label));
        mark(item, prose.note());
    }

    /** Adds the attributes that the page's script filters by, and lists the item's hits. */
    private void mark(Element element, Item item) {
        Map<String, Boolean> flags = new TreeMap<>();
        flags.put("mentioned", !item.hits().isEmpty());
        flags.put("breaking", item.breaking());
        flags.put("security", item.security());
        flags.put("risky", item.risky());
        flags.put("may be lost", item instanceof Entry entry && mayBeLost.contains(entry));
        flags.values().removeIf(applies -> !applies);
        if (!flags.isEmpty()) {
            element.attr("data-flag", String.join("\n", flags.keySet()));
            element.attr("data-advisories", String.join(" ", AdvisoryTable.advisories(item)));
        }
        if (!item.hits().isEmpty()) {
            Node places = SafeTree.of("");
            BriefLine.appendHits(item, places.getFirstChild());
            element.appendElement("div").addClass("hits").append(RENDERER.render(places));
        }
    }

    private static void tag(Element item, String label) {
        label(item, "span", label).attr("class", label.startsWith("risk") ? "tag risk" : "tag");
    }

    private void heading(Part.Heading heading) {
        while (current.is("section") && current.child(0).tagName().compareTo("h" + heading.level()) >= 0) {
            current = Objects.requireNonNull(current.parent());
        }
        Element section = add("section");
        if (heading.attention()) {
            section.addClass("attention");
        }
        Element title = section.appendElement("h" + heading.level());
        String url = Table.orEmpty(heading.url());
        if (SafeTree.isWebAddress(url)) {
            title = title.appendElement("a").attr("href", url);
        }
        title.text(heading.text());
        current = section;
    }

    private void change(Part.Change change) {
        Entry entry = change.row().entry();
        Element last = current.lastElementChild();
        Element list =
                last != null && last.hasClass("entries") ? last : add("ul").addClass("entries");
        Element item = item(
                        list.appendText("\n").appendElement("li"),
                        change.row().project(),
                        change.row().version())
                .addClass("entry")
                .attr("data-kind", entry.kind().id())
                .attr("data-component", String.join("\n", entry.components()));
        if (!change.place().isEmpty()) {
            label(item, "span", change.place()).addClass("place");
        }
        change.labels().forEach(label -> tag(item, label));
        if (!entry.components().isEmpty()) {
            label(item, "b", String.join(", ", entry.components()) + ":");
        }
        Node tree = SafeTree.of(entry);
        Credits.append(change.row(), tree.getFirstChild());
        item.append(RENDERER.render(tree));
        for (Ref pr : entry.prs()) {
            if (pr.linkedUrl() != null) {
                Node doubt = SafeTree.of("The notes say #" + pr.number() + " but link to ");
                doubt.getFirstChild().appendChild(SafeTree.link(pr.linkedUrl(), pr.linkedUrl()));
                item.appendElement("div").addClass("facts").append(RENDERER.render(doubt));
            }
        }
        mark(item, entry);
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

    private Element add(String tag) {
        return current.appendText("\n").appendElement(tag);
    }
}
