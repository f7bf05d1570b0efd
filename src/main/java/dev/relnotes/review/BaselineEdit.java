package dev.relnotes.review;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.relnotes.model.Version;
import dev.relnotes.review.Baseline.Reviewed;
import dev.relnotes.tree.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Adds items to a baseline file by inserting text, so that every byte that was there stays. No YAML library writes a
 * file back unchanged, so the places are found by line, and {@link BaselineFiles} reads the result to check it.
 */
final class BaselineEdit {
    private static final Comparator<Reviewed> ORDER = Comparator.comparing(Reviewed::project)
            .thenComparing(item -> Objects.requireNonNullElse(Version.parse(item.version()), Version.UNRELEASED))
            .thenComparing(Reviewed::id);
    private static final Pattern AFTER_LINE_BREAK = Pattern.compile("(?<=\n)|(?<=\r)(?![\r\n])");
    private static final Pattern DASH = Pattern.compile("( *+)-(?:\\s|$)");
    private static final Pattern BRACKET = Pattern.compile("[^#\\[]*+\\[");

    private final Baseline baseline;
    private final String lineBreak;

    /** The file's lines with their line breaks. Each byte is one character here, so that none is changed. */
    private final List<String> lines;

    private BaselineEdit(Baseline baseline, byte[] file) {
        String text = new String(file, StandardCharsets.ISO_8859_1);
        this.baseline = baseline;
        this.lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
        this.lines = new ArrayList<>(List.of(AFTER_LINE_BREAK.split(text)));
    }

    /** @param baseline what the file says */
    static byte[] withAdded(byte[] file, Baseline baseline, List<Reviewed> additions) {
        BaselineEdit edit = new BaselineEdit(baseline, file);
        edit.add(additions.stream().sorted(ORDER).toList());
        return String.join("", edit.lines).getBytes(StandardCharsets.ISO_8859_1);
    }

    private void add(List<Reviewed> additions) {
        Value list = baseline.list();
        if (list == null) {
            append(Baseline.KEY + ":\n" + block(additions, "  "));
            return;
        }
        if (!list.isList()) {
            append(block(additions, "  "));
            return;
        }
        for (int line = list.line() - 1; line < lines.size(); line++) {
            Matcher dash = DASH.matcher(lines.get(line));
            Matcher bracket = BRACKET.matcher(lines.get(line));
            if (line >= list.line() && dash.lookingAt()) {
                addToBlock(additions, dash.group(1));
                return;
            }
            if (bracket.lookingAt()) {
                String rest = lines.get(line).substring(bracket.end());
                lines.set(line, bracket.group() + bytesOf(flow(additions)) + rest);
                return;
            }
        }
    }

    /** Each goes in front of the first item that sorts after it, so that two branches seldom add at the same place. */
    private void addToBlock(List<Reviewed> additions, String indent) {
        List<Integer> starts = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).startsWith(indent + "-")
                        && DASH.matcher(lines.get(line)).lookingAt())
                .mapToObj(line -> firstCommentAbove(line, indent))
                .toList();
        int added = 0;
        for (int i = 0; i < starts.size() && starts.size() == baseline.items().size(); i++) {
            int first = added;
            while (added < additions.size()
                    && ORDER.compare(additions.get(added), baseline.items().get(i)) < 0) {
                added++;
            }
            lines.set(
                    starts.get(i), bytesOf(block(additions.subList(first, added), indent)) + lines.get(starts.get(i)));
        }
        append(block(additions.subList(added, additions.size()), indent));
    }

    /** The comments straight above an item are about it, unless they are indented as a part of the item before. */
    private int firstCommentAbove(int line, String indent) {
        int first = line;
        while (first > 0 && lines.get(first - 1).matches("(?s) {0," + indent.length() + "}#.*")) {
            first--;
        }
        return first;
    }

    private void append(String text) {
        String last = lines.get(lines.size() - 1);
        boolean endsLine = last.isEmpty() || last.endsWith("\n") || last.endsWith("\r");
        if (!text.isEmpty()) {
            lines.add(bytesOf(endsLine ? text : "\n" + text));
        }
    }

    private String bytesOf(String text) {
        return new String(text.replace("\n", lineBreak).getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    private static String block(List<Reviewed> items, String indent) {
        return items.stream()
                .map(item -> indent + "- " + String.join("\n" + indent + "  ", fields(item, "%s: %s")) + "\n")
                .collect(Collectors.joining());
    }

    /** For a list in brackets. The items are written as JSON, so that a baseline that is JSON stays JSON. */
    private String flow(List<Reviewed> items) {
        String written = items.stream()
                .map(item -> "\n  {" + String.join(", ", fields(item, "\"%s\": %s")) + "}")
                .collect(Collectors.joining(","));
        return written + (baseline.items().isEmpty() ? "\n  " : ",\n  ");
    }

    private static List<String> fields(Reviewed item, String format) {
        List<String> fields = new ArrayList<>();
        fields.add(format.formatted("id", quoted(item.id())));
        fields.add(format.formatted("project", quoted(item.project())));
        if (!item.repository().isEmpty()) {
            fields.add(format.formatted("repository", quoted(item.repository())));
        }
        fields.add(format.formatted("version", quoted(item.version())));
        if (item.components() != null) {
            fields.add(format.formatted(
                    "components",
                    item.components().stream().map(BaselineEdit::quoted).toList()));
        }
        fields.add(format.formatted("text", quoted(item.text())));
        fields.add(format.formatted("reason", quoted("")));
        return fields;
    }

    /** Writes the text as a JSON string, which is also valid YAML, less the characters that YAML forbids or folds. */
    private static String quoted(String text) {
        String allowed = text.replaceAll("[\\x7f-\\x9f\\ufffe\\uffff]", "").replaceAll("[\\u2028\\u2029]", " ");
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(allowed)) + '"';
    }
}
