package dev.relnotes.output.page;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Version;
import dev.relnotes.output.render.AdvisoryTable;
import dev.relnotes.output.render.Layouts;
import dev.relnotes.output.render.Overview;
import dev.relnotes.output.render.Part;
import dev.relnotes.output.render.SafeText;
import dev.relnotes.output.render.SafeTree;
import dev.relnotes.output.render.Table;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.GateTally;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Writes release notes or a report as one self-contained HTML page. The page's script only adds the filters; all
 * content is in the HTML.
 */
public final class HtmlWriter {
    /** The HTML section to which content is being added. At first it is the page's main element. */
    private Element current;

    private final HtmlItems items;

    private HtmlWriter(Element main, HtmlItems items) {
        this.current = main;
        this.items = items;
    }

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        Document page = HtmlShell.titled(title(notes));
        GateTally tally = GateTally.of(notes);
        HtmlWriter writer = new HtmlWriter(page.expectFirst("main"), new HtmlItems(notes, tally));
        if (tally.matters() && !notes.diffs().isEmpty()) {
            gate(tally, page.expectFirst("header").appendElement("p"));
        }
        if (layout.filtered()) {
            writer.part(new Part.Line(
                    Part.Tone.WARNING, "This page was written with filters, so it may lack some changes."));
        }
        // Successive updates of one dependency are not merged into one line in HTML, because the page's filter needs
        // each under its own release.
        Layouts.of(newestFirst(notes), layout, UnaryOperator.identity()).forEach(writer::part);
        // If the HTML is printed to a CI log, the runner would take "::" and "##[" for commands. Written as HTML
        // entities, they look the same in a browser and are harmless in a log.
        out.write(SafeText.lines(SafeText.LINE_COMMAND
                .matcher(page.outerHtml().replace("##[", "##&#91;"))
                .replaceAll("$1&#58;:")));
    }

    /**
     * Writes the HTML line that says whether the {@code --fail-on} check passed. Its counts of new and reviewed changes
     * are links that filter the page to those changes.
     */
    private static void gate(GateTally tally, Element line) {
        line.id("gate").addClass(tally.failed() ? "warning" : "passed");
        line.appendElement("b").text(tally.outcome() + ":");
        count(line.appendText(" "), tally.fresh(), "new");
        count(line.appendText(", "), tally.reviewed(), "reviewed");
        line.appendText(".");
    }

    private static void count(Element line, long count, String status) {
        if (count == 0) {
            line.appendText("0 " + status);
        } else {
            line.appendElement("a").attr("href", "#status=" + status).text(count + " " + status);
        }
    }

    /**
     * Sorts releases by version, newest first, if they come from several files, because a folder is read in the order
     * of its files' names, where 1.10 comes before 1.9. The releases of a single file keep the order that its authors
     * chose.
     */
    private static ReleaseNotes newestFirst(ReleaseNotes notes) {
        List<Release> releases = notes.releases();
        if (!notes.diffs().isEmpty()
                || releases.stream().map(Release::source).distinct().count() < 2) {
            return notes;
        }
        List<String> projects = projects(notes);
        Comparator<Release> byProject =
                Comparator.comparing(release -> projects.indexOf(Table.orEmpty(release.project())));
        Comparator<Release> byVersion = Comparator.comparing(
                release -> Objects.requireNonNullElse(Version.parse(release.version()), Version.UNRELEASED));
        return ReleaseNotes.of(releases.stream()
                .sorted(byProject.thenComparing(byVersion.reversed()))
                .toList());
    }

    private static List<String> projects(ReleaseNotes notes) {
        return notes.releases().stream()
                .map(release -> Table.orEmpty(release.project()))
                .distinct()
                .toList();
    }

    private static String title(ReleaseNotes notes) {
        if (Layouts.isReport(notes)) {
            return "Upgrade report";
        }
        List<String> projects = projects(notes);
        return (notes.diffs().isEmpty() ? "Release notes" : "What changes")
                + (projects.size() == 1 ? Words.around(": ", projects.get(0), "") : "");
    }

    private void part(Part part) {
        if (part instanceof Part.Heading heading) {
            heading(heading);
        } else if (part instanceof Part.Line line) {
            add("p").addClass(line.tone().name().toLowerCase(Locale.ROOT)).text(line.text());
        } else if (part instanceof Part.Change change) {
            items.change(change, entries().appendText("\n").appendElement("li"));
        } else if (part instanceof Part.Remark remark) {
            remark(remark);
        } else if (part instanceof Part.Prose prose) {
            items.note(prose, add("div"));
        } else if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            HtmlItems.filterable(
                            add("p"),
                            listed.release().project(),
                            listed.release().version())
                    .text(Words.around("", artifact.name(), ": "))
                    .appendElement("code")
                    .text(artifact.ref());
        } else if (part instanceof AdvisoryTable advisories) {
            HtmlTables.draw(advisories, add("div"));
        } else if (part instanceof Overview overview) {
            HtmlTables.draw(overview, add("div"));
        }
    }

    private void remark(Part.Remark remark) {
        Element line = add("p").addClass("remark").addClass(remark.tone().name().toLowerCase(Locale.ROOT));
        line.attr("data-project", Table.orEmpty(remark.diff().project())).text(remark.text());
        Gap gap = remark.gap();
        if (gap == null || !GateTally.matches(gap, remark.diff())) {
            return;
        }
        HtmlItems.acceptance(line, gap.id());
        // A major upgrade whose notes name no breaking change is counted like a change, so it gets a status too, and
        // the page's "new" and "reviewed" filters show it.
        if (gap.reason() == Gap.Reason.MAJOR) {
            line.attr("data-status", gap.accepted() ? "reviewed" : "new");
        }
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

    /**
     * Returns the HTML list that the next change goes into: the list at the end of the current section, or else a new
     * one.
     */
    private Element entries() {
        Element last = current.lastElementChild();
        return last != null && last.hasClass("entries") ? last : add("ul").addClass("entries");
    }

    private Element add(String tag) {
        return current.appendText("\n").appendElement(tag);
    }
}
