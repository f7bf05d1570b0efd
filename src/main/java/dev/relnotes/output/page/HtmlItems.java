package dev.relnotes.output.page;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Ref;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.output.render.AdvisoryTable;
import dev.relnotes.output.render.Credits;
import dev.relnotes.output.render.Labels;
import dev.relnotes.output.render.Part;
import dev.relnotes.output.render.SafeTree;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.GateTally;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Renders the changes and notes of a release as HTML. Each element gets the class "item" and the data attributes by
 * which the page's script filters it: project, release, kind, component, flag and status. An attribute with several
 * values has one on each line.
 */
final class HtmlItems {
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(ReadableMarkdown.EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .softbreak("<br>")
            .build();

    private static final int UNFOLDED_HITS = 4;

    private final Set<Item> mayBeLost = identitySet();

    /** The changes that are counted as "new" or "reviewed" in the HTML page's line about whether the check passed. */
    private final Set<Item> counted = identitySet();

    /**
     * The changes that are already on the HTML page. When the page is grouped by component, a change with two
     * components appears twice, and only its first copy is counted.
     */
    private final Set<Item> drawn = identitySet();

    private final boolean isUpgrade;

    HtmlItems(ReleaseNotes notes, GateTally tally) {
        isUpgrade = !notes.diffs().isEmpty();
        for (ProjectDiff upgrade : ProjectDiff.allOf(notes)) {
            Diff diff = upgrade.diff();
            diff.onlyInFrom().forEach(row -> mayBeLost.add(row.entry()));
            upgrade.items().filter(item -> tally.counts(item, diff)).forEach(counted::add);
        }
    }

    private static Set<Item> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** Gives an HTML element the class and the attributes by which the page's filters show or hide it. */
    static Element filterable(Element element, @Nullable String project, @Nullable String version) {
        return element.addClass("item")
                .attr("data-project", Objects.requireNonNullElse(project, ""))
                .attr("data-release", Objects.requireNonNullElse(version, ""));
    }

    void note(Part.Prose prose, Element box) {
        filterable(box, prose.release().project(), prose.release().version()).addClass("note");
        box.append(RENDERER.render(SafeTree.of(prose.note())));
        Labels.of(prose.note()).forEach(label -> tag(box, label));
        review(box, prose.note());
    }

    void change(Part.Change change, Element box) {
        Entry entry = change.row().entry();
        filterable(box, change.row().project(), change.row().version())
                .addClass("entry")
                .attr("data-component", String.join("\n", entry.components()));
        // A fix that the upgrade may lose gets no kind in the HTML, so that filtering the page by "fix" shows only the
        // fixes that the upgrade brings.
        if (!mayBeLost.contains(entry)) {
            box.attr("data-kind", entry.kind().id());
        }
        if (!change.place().isEmpty()) {
            label(box, "span", change.place()).addClass("place");
        }
        change.labels().forEach(label -> tag(box, label));
        if (!entry.components().isEmpty()) {
            label(box, "b", String.join(", ", entry.components()) + ":");
        }
        Node tree = SafeTree.of(entry);
        Credits.append(change.row(), tree.getFirstChild());
        box.append(RENDERER.render(tree));
        for (Ref pr : entry.prs()) {
            if (pr.linkedUrl() != null) {
                Node doubt = SafeTree.of("The notes say #" + pr.number() + " but link to ");
                doubt.getFirstChild().appendChild(SafeTree.link(pr.linkedUrl(), pr.linkedUrl()));
                box.appendElement("div").addClass("facts").append(RENDERER.render(doubt));
            }
        }
        review(box, entry);
    }

    /**
     * Adds to a change's HTML its flags, such as "breaking", its matches in the user's files, and whether it is new or
     * already reviewed.
     */
    private void review(Element box, Item item) {
        List<String> flags = flags(item);
        if (!flags.isEmpty()) {
            box.attr("data-flag", String.join("\n", flags));
            box.attr("data-advisories", String.join(" ", AdvisoryTable.advisories(item)));
        }
        if (!drawn.add(item)) {
            box.addClass("repeat");
        }
        if (!item.hits().isEmpty()) {
            hits(box.appendElement("div").addClass("hits"), item.hits());
        }
        if (counted.contains(item)) {
            box.attr("data-status", item.accepted() ? "reviewed" : "new");
        }
        if (counted.contains(item) || (isUpgrade && !flags.isEmpty())) {
            acceptance(box, item.id());
        }
    }

    private List<String> flags(Item item) {
        if (mayBeLost.contains(item)) {
            return List.of("may be lost");
        }
        Map<String, Boolean> flags = new LinkedHashMap<>();
        flags.put("mentioned", !item.hits().isEmpty());
        flags.put("breaking", item.breaking());
        flags.put("security", item.security());
        flags.put("risky", item.risky());
        return flags.keySet().stream().filter(flags::get).toList();
    }

    /**
     * Lists each line of the user's files that a change affects, with the name that matched there. The text of those
     * lines is never shown.
     */
    private static void hits(Element box, List<Hit> hits) {
        box.appendText("Found in your files:");
        Element list = box.appendElement("ul");
        for (int i = 0; i < hits.size(); i++) {
            if (i == UNFOLDED_HITS) {
                List<Hit> rest = hits.subList(i, hits.size());
                long files = rest.stream().map(Hit::file).distinct().count();
                Element fold = box.appendElement("details");
                fold.appendElement("summary")
                        .text(Words.plural(rest.size(), "more place") + " in " + Words.plural(files, "file"));
                list = fold.appendElement("ul");
            }
            Element place = list.appendText("\n").appendElement("li");
            label(place, "code", hits.get(i).file() + ":" + hits.get(i).line());
            place.appendElement("code").text(hits.get(i).subject());
        }
    }

    /**
     * Shows the {@code --accept} option with which the user can mark a change as reviewed. The page's script adds a
     * button that copies it.
     */
    static void acceptance(Element box, String id) {
        box.appendText(" ")
                .appendElement("span")
                .addClass("accept")
                .appendElement("code")
                .text(GateTally.command(List.of(id)));
    }

    private static void tag(Element box, String label) {
        label(box, "span", label).attr("class", label.startsWith("risk") ? "tag risk" : "tag");
    }

    private static Element label(Element box, String tag, String text) {
        Element label = box.appendElement(tag).text(text);
        box.appendText(" ");
        return label;
    }
}
