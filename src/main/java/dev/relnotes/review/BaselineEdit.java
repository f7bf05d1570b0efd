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

    /**
     * The baseline file's lines with their line breaks. Each byte is held as one character, so that writing the file
     * back changes none of them.
     */
    private final List<String> lines;

    private BaselineEdit(Baseline baseline, byte[] file) {
        String text = new String(file, StandardCharsets.ISO_8859_1);
        this.baseline = baseline;
        this.lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
        this.lines = new ArrayList<>(List.of(AFTER_LINE_BREAK.split(text)));
    }

    /**
     * Returns the bytes of a baseline file with newly reviewed changes inserted.
     *
     * @param baseline the parsed content of {@code file}
     */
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

    /**
     * Inserts each new item into the baseline file's YAML list in sorted order, and not at the end, so that two git
     * branches seldom conflict.
     */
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

    /**
     * Finds the first of the YAML comment lines directly above an item of the baseline file, so that nothing is
     * inserted between them and the item. A comment that is indented further belongs to the previous item.
     */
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

    /**
     * Formats new items for a baseline file whose list is written in square brackets. They are written as JSON, so that
     * a baseline that is JSON stays JSON.
     */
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

    /**
     * Quotes text as a JSON string that is also valid YAML. Characters that YAML forbids are dropped, and Unicode line
     * separators become spaces.
     */
    private static String quoted(String text) {
        String allowed = text.replaceAll("[\\x7f-\\x9f\\ufffe\\uffff]", "").replaceAll("[\\u2028\\u2029]", " ");
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(allowed)) + '"';
    }
}
