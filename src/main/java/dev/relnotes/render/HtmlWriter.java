package dev.relnotes.render;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Layout;
import dev.relnotes.model.ReleaseNotes;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/** Writes the document as one self-contained page. Its script only adds the filters; all content is in the HTML. */
public final class HtmlWriter {
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(SafeTree.EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .softbreak("<br>")
            .build();

    private final Writer out;
    private final Deque<Integer> openSections = new ArrayDeque<>();
    private boolean inList;

    private HtmlWriter(Writer out) {
        this.out = out;
    }

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        String style = resource("page.css");
        String script = resource("page.js");
        String title = inert(escaped(title(notes)));
        out.write(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; base-uri 'none'; form-action 'none'; style-src "
                        + hash(style) + "; script-src " + hash(script) + "\">\n"
                        + "<meta name=\"referrer\" content=\"no-referrer\">\n<title>" + title + "</title>\n<style>"
                        + style + "</style>\n</head>\n<body>\n"
                        + "<header><h1>" + title + "</h1></header>\n" + resource("filters.html")
                        + "<main id=\"notes\" tabindex=\"-1\">\n");
        HtmlWriter writer = new HtmlWriter(out);
        // Bumps stay apart, or the filter by release would miss some.
        for (Part part : Layouts.of(notes, layout, false)) {
            writer.part(part);
        }
        writer.list(false);
        writer.closeSections(0);
        out.write("</main>\n<script>" + script + "</script>\n</body>\n</html>\n");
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

    private void part(Part part) throws IOException {
        list(part instanceof Part.Change);
        if (part instanceof Part.Heading heading) {
            closeSections(heading.level());
            openSections.push(heading.level());
            String text = SafeTree.isWebAddress(heading.url())
                    ? "<a href=\"" + escaped(heading.url()) + "\">" + escaped(heading.text()) + "</a>"
                    : escaped(heading.text());
            print("<section" + (heading.attention() ? " class=\"attention\"" : "") + "><h" + heading.level() + ">"
                    + text + "</h" + heading.level() + ">");
        } else if (part instanceof Part.Line line) {
            print("<p class=\"" + line.tone().name().toLowerCase(Locale.ROOT) + "\">" + escaped(line.text()) + "</p>");
        } else if (part instanceof Part.Change change) {
            change(change);
        } else if (part instanceof Part.Prose prose) {
            print("<div class=\"item note\""
                    + facets(prose.release().project(), prose.release().version()) + ">"
                    + RENDERER.render(SafeTree.of(prose.note())) + "</div>");
        } else if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            print("<p class=\"item\""
                    + facets(listed.release().project(), listed.release().version()) + ">"
                    + (artifact.name() == null ? "" : escaped(artifact.name()) + ": ") + "<code>"
                    + escaped(artifact.ref()) + "</code></p>");
        } else {
            table((Table) part);
        }
    }

    private void change(Part.Change change) throws IOException {
        Entry entry = change.row().entry();
        StringBuilder tags = new StringBuilder();
        for (String label : change.labels()) {
            tags.append("<span class=\"tag")
                    .append(label.startsWith("risk") ? " risk" : "")
                    .append("\">")
                    .append(escaped(label))
                    .append("</span> ");
        }
        if (!entry.components().isEmpty()) {
            tags.append("<b>")
                    .append(escaped(String.join(", ", entry.components())))
                    .append(":</b> ");
        }
        Node tree = SafeTree.of(entry);
        Credits.append(change.row(), tree.getFirstChild());
        String place = change.place() == null ? "" : "<span class=\"place\">" + escaped(change.place()) + "</span> ";
        print("<li class=\"item entry\""
                + facets(change.row().project(), change.row().version()) + " data-kind=\""
                + entry.kind().id() + "\" data-component=\""
                + entry.components().stream().map(HtmlWriter::escaped).collect(Collectors.joining("&#10;")) + "\">"
                + place + tags + RENDERER.render(tree) + "</li>");
    }

    private static String facets(@Nullable String project, @Nullable String version) {
        return " data-project=\"" + escaped(project) + "\" data-release=\"" + escaped(version) + "\"";
    }

    private void table(Table table) throws IOException {
        print("<div class=\"table\" role=\"region\" aria-label=\"Summary\" tabindex=\"0\"><table><thead>"
                + row(table.header(), "th") + "</thead><tbody>");
        for (List<String> row : table.rows()) {
            print(row(row, "td"));
        }
        print("</tbody></table></div>");
    }

    private static String row(List<String> cells, String tag) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + escaped(cell) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    private void list(boolean wanted) throws IOException {
        if (wanted != inList) {
            print(wanted ? "<ul class=\"entries\">" : "</ul>");
        }
        inList = wanted;
    }

    private void closeSections(int level) throws IOException {
        while (!openSections.isEmpty() && openSections.peek() >= level) {
            openSections.pop();
            print("</section>");
        }
    }

    private void print(String html) throws IOException {
        out.write(inert(html) + "\n");
    }

    /** As entities, workflow commands keep their look and lose their effect. */
    private static String inert(String html) {
        return SafeText.lines(html.replace("##[", "##&#91;").replace("::", "&#58;:"));
    }

    private static String escaped(@Nullable String text) {
        return Table.orEmpty(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace('\n', ' ');
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = HtmlWriter.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String hash(String source) {
        try {
            return "'sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256")
                                    .digest(source.getBytes(StandardCharsets.UTF_8)))
                    + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
