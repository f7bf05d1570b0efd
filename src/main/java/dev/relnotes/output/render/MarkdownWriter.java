package dev.relnotes.output.render;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReleaseNotes;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Writes the document as Markdown that can be pasted into a pull request. */
public final class MarkdownWriter {

    private static final Pattern LIKE_CREDITS = Pattern.compile("\\((?:@|[^\\s()#]*+#\\d)[^()]*+\\)$");

    /** The bytes that are reserved under the size limit for the line that says the output was cut. */
    private static final int CUT_NOTICE_BYTES = 160;

    /**
     * Rewrites links to GitHub issues in the output for an upgrade, so that pasting it into a pull request adds no
     * back-references to those issues. Plain parsed notes keep their links, so that relnotes can parse them again.
     */
    private final UnaryOperator<Node> links;

    private MarkdownWriter(ReleaseNotes notes) {
        links = notes.diffs().isEmpty() ? UnaryOperator.identity() : MarkdownText::withoutBacklinks;
    }

    public static void write(ReleaseNotes notes, Layout layout, Writer out) throws IOException {
        MarkdownWriter writer = new MarkdownWriter(notes);
        List<Part> parts = Layouts.of(notes, layout, Bumps::fold);
        // A heading is written together with the part after it, so that the size limit never leaves an empty section.
        StringBuilder pending = new StringBuilder();
        long room = layout.maxBytes() - CUT_NOTICE_BYTES;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (i > 0 && needsBlankLine(parts.get(i - 1), part)) {
                pending.append("\n");
            }
            pending.append(writer.markdown(part));
            if ((part instanceof Part.Heading || part instanceof Part.FormatMark) && i + 1 < parts.size()) {
                continue;
            }
            String text = SafeText.lines(pending.toString());
            room -= text.getBytes(StandardCharsets.UTF_8).length;
            if (room < 0) {
                out.write(cutNotice(parts.subList(i, parts.size())));
                return;
            }
            out.write(text);
            pending.setLength(0);
        }
    }

    private static String cutNotice(List<Part> left) {
        long changes = left.stream().filter(Part.Change.class::isInstance).count();
        long notes = left.stream().filter(Part.Prose.class::isInstance).count();
        return "\n> **Cut to fit the size limit: " + Words.plural(changes, "more change") + " and "
                + Words.plural(notes, "note") + " are not shown.** The JSON output has them all.\n";
    }

    private static boolean needsBlankLine(Part before, Part part) {
        return !(before instanceof Part.FormatMark) && !(isListItem(before) && isListItem(part));
    }

    private static boolean isListItem(Part part) {
        return part instanceof Part.Change || part instanceof Part.Listed;
    }

    private String markdown(Part part) {
        if (part instanceof Part.Heading heading) {
            return "#".repeat(heading.level()) + " " + title(heading) + "\n";
        }
        if (part instanceof Part.FormatMark mark) {
            return "<!-- relnotes: " + mark.format().id() + " -->\n";
        }
        if (part instanceof Part.Line line) {
            return line(line.tone(), line.text());
        }
        if (part instanceof Part.Remark remark) {
            return line(remark.tone(), remark.text());
        }
        if (part instanceof Part.Listed listed) {
            Artifact artifact = listed.artifact();
            Node tree = SafeTree.of(Words.around("", artifact.name(), ": "));
            tree.getFirstChild().appendChild(SafeTree.code(artifact.ref()));
            return MarkdownText.listItem(links.apply(tree));
        }
        if (part instanceof Part.Prose prose) {
            return note(prose.note());
        }
        if (part instanceof Part.Change change) {
            return change(change);
        }
        return TableWriter.markdown(
                part instanceof Overview overview ? overview.table() : ((AdvisoryTable) part).table());
    }

    private static String line(Part.Tone tone, String text) {
        return switch (tone) {
            case PLAIN -> MarkdownText.inline(text) + "\n";
            case FACTS -> "*" + MarkdownText.inline(text) + "*\n";
            case WARNING -> "> **" + MarkdownText.inline(text) + "**\n";
        };
    }

    private String note(Note note) {
        Node remarks = SafeTree.of(note.accepted() ? "(accepted)" : "");
        Places.append(note, remarks.getFirstChild());
        return MarkdownText.render(links.apply(SafeTree.of(note)))
                + Words.around("\n", MarkdownText.render(remarks).strip(), "\n");
    }

    private static String title(Part.Heading heading) {
        if (!SafeTree.isWebAddress(heading.url())) {
            // A "#" at the end of a heading is escaped, because Markdown would take it for closing markup and drop it.
            return MarkdownText.inline(heading.text()).replaceFirst(" #(#*+)$", " \\\\#$1");
        }
        Node title = SafeTree.of("");
        title.getFirstChild().appendChild(SafeTree.link(SafeText.line(heading.text()), heading.url()));
        return MarkdownText.render(title).strip();
    }

    private String change(Part.Change change) {
        Entry entry = change.row().entry();
        Node tree = SafeTree.of(entry);
        Node words = tree.getFirstChild();
        if (!change.labels().isEmpty() || !entry.components().isEmpty()) {
            words.prependChild(new Text(" "));
            words.prependChild(lead(change.labels(), entry.components()));
        }
        // If a change without credits has text that ends like "(#12)", the bracket is formatted as code. Otherwise
        // relnotes would take it for the change's pull request when it parses this Markdown again.
        if (!Credits.append(change.row(), words)
                && words.getLastChild() instanceof Text last
                && last.getLiteral().endsWith(")")
                && LIKE_CREDITS.matcher(entry.text()).find()) {
            last.setLiteral(last.getLiteral().substring(0, last.getLiteral().length() - 1));
            words.appendChild(new Code(")"));
            SafeTree.joinNeighbours(words);
        }
        SafeTree.appendText(words, Words.around(" — ", change.place(), ""));
        Places.append(entry, words);
        return MarkdownText.listItem(links.apply(tree));
    }

    private static Node lead(List<String> labels, List<String> components) {
        Node lead = new StrongEmphasis("**");
        String text = String.join(" · ", labels);
        SafeTree.appendList(
                lead,
                Words.around("", text, " · "),
                components.stream().map(SafeTree::code).toList(),
                ":");
        if (components.isEmpty()) {
            lead.appendChild(new Text(text + ":"));
        }
        return lead;
    }
}
