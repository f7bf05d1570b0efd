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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    private final Set<Entry> mayBeLost = Collections.newSetFromMap(new IdentityHashMap<>());

    private HtmlWriter() {}

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        Document page = HtmlShell.titled(title(notes));
        HtmlWriter writer = new HtmlWriter();
        writer.open.push(new Section(0, page.expectFirst("main")));
        notes.diffs().forEach(diff -> diff.onlyInFrom().forEach(row -> writer.mayBeLost.add(row.entry())));
        if (layout.filtered()) {
            writer.part(new Part.Line(
                    Part.Tone.WARNING, "This page was written with filters, so it may lack some changes."));
        }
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
            note(prose);
        } else if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            item(add("p"), listed.release().project(), listed.release().version())
                    .text(artifact.name() == null ? "" : artifact.name() + ": ")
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

    /** What the filters need to know of an entry or a note, and where the user's files mention it. */
    private void mark(Element element, Item item) {
        List<String> flags = new ArrayList<>();
        Map.of(
                        "mentioned",
                        !item.hits().isEmpty(),
                        "breaking",
                        item.breaking(),
                        "security",
                        item.security(),
                        "risky",
                        item.risky(),
                        "may be lost",
                        item instanceof Entry entry && mayBeLost.contains(entry))
                .forEach((flag, applies) -> flags.addAll(applies ? List.of(flag) : List.of()));
        if (!flags.isEmpty()) {
            element.attr("data-flag", flags.stream().sorted().collect(Collectors.joining("\n")));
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
        return open.element().element.appendText("\n").appendElement(tag);
    }
}
