package dev.relnotes.review;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries, notes and gaps that were reviewed. An update keeps each item that is there as it was written, with its
 * reason and the comments above it.
 */
public final class Baseline {
    private static final String KEY = "reviewed";
    private static final Comparator<Reviewed> ORDER = Comparator.comparing(Reviewed::project)
            .thenComparing(item -> Objects.requireNonNullElse(Version.parse(item.version), Version.UNRELEASED))
            .thenComparing(Reviewed::id);

    /** @param written its lines in the file; empty for one that is not there yet */
    public record Reviewed(String id, String project, String version, String text, String reason, String written) {
        public static Reviewed of(@Nullable String project, @Nullable String version, Item item) {
            String words = item instanceof Entry entry
                    ? (entry.text() + " " + String.join(" ", entry.details())).strip()
                    : item.text();
            return new Reviewed(
                    item.id(),
                    Objects.requireNonNullElse(project, ""),
                    Objects.requireNonNullElse(version, ""),
                    words,
                    "",
                    "");
        }

        public static Reviewed of(@Nullable String project, Gap gap) {
            return new Reviewed(gap.id(), Objects.requireNonNullElse(project, ""), gap.to(), gap.text(), "", "");
        }
    }

    private final String header;
    private final String indent;
    private final List<Reviewed> items;

    private Baseline(String header, String indent, List<Reviewed> items) {
        this.header = header;
        this.indent = indent;
        this.items = items;
    }

    public static Baseline empty() {
        return new Baseline(KEY + ":\n", "  ", List.of());
    }

    public static Baseline read(String origin, String yaml) {
        List<Value> documents = ValueReader.read(origin, yaml, true);
        if (documents.isEmpty()) {
            return new Baseline(yaml.stripTrailing() + "\n" + KEY + ":\n", "  ", List.of());
        }
        if (documents.size() > 1
                || !documents.get(0).has(KEY)
                || documents.get(0).fields().size() > 1) {
            throw new RelnotesException(
                    origin + ": a baseline is one YAML document with a list under '" + KEY + ":' and no other key");
        }
        Value list = documents.get(0).get(KEY);
        List<Value> values = "".equals(list.content()) ? List.of() : list.list(Function.identity());
        List<String> lines = yaml.lines().toList();
        boolean ownLines = values.stream()
                .allMatch(value -> value.line() > list.line()
                        && lines.get(value.line() - 1).stripLeading().startsWith("- "));
        List<Reviewed> items = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            int end = i + 1 < values.size() ? firstLine(lines, values.get(i + 1)) : lines.size();
            items.add(item(values.get(i), ownLines ? text(lines.subList(firstLine(lines, values.get(i)), end)) : ""));
        }
        if (values.isEmpty() || !ownLines) {
            return new Baseline(text(lines.subList(0, list.line() - 1)) + KEY + ":\n", "  ", items);
        }
        String first = lines.get(values.get(0).line() - 1);
        return new Baseline(
                text(lines.subList(0, firstLine(lines, values.get(0)))), first.substring(0, first.indexOf('-')), items);
    }

    /** The index of an item's first line, or of the comments straight above it. */
    private static int firstLine(List<String> lines, Value item) {
        int first = item.line() - 1;
        int column = lines.get(first).indexOf('-');
        while (first > 0
                && lines.get(first - 1).stripLeading().startsWith("#")
                && lines.get(first - 1).indexOf('#') <= column) {
            first--;
        }
        return first;
    }

    private static String text(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    private static Reviewed item(Value value, String written) {
        Function<String, String> field =
                key -> Objects.requireNonNullElse(value.get(key).textOrNull(), "");
        if (field.apply("id").isEmpty() && field.apply("text").isEmpty()) {
            throw value.error("a reviewed item needs an 'id' or a 'text'");
        }
        return new Reviewed(
                field.apply("id"),
                field.apply("project"),
                field.apply("version"),
                field.apply("text"),
                field.apply("reason"),
                written);
    }

    List<Reviewed> items() {
        return items;
    }

    /** The file's text with these items added. */
    public String textWith(List<Reviewed> added) {
        return header
                + Stream.concat(items.stream(), added.stream())
                        .sorted(ORDER)
                        .map(this::lines)
                        .collect(Collectors.joining());
    }

    private String lines(Reviewed item) {
        if (!item.written.isEmpty()) {
            return item.written;
        }
        String next = "\n" + indent + "  ";
        return indent + "- id: " + quoted(item.id) + next + "project: " + quoted(item.project) + next + "version: "
                + quoted(item.version) + next + "text: " + quoted(item.text) + next + "reason: " + quoted(item.reason)
                + "\n";
    }

    /** A JSON string is a YAML one too. */
    private static String quoted(String text) {
        return '"'
                + new String(JsonStringEncoder.getInstance()
                        .quoteAsString(text.replaceAll("[\\x7f-\\x9f\\ufffe\\uffff]", "")))
                + '"';
    }
}
