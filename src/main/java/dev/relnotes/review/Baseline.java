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
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A baseline file: the entries, notes and gaps that the user has reviewed. An update keeps each item that the file has
 * as it was written, with its reason and the comments above it.
 *
 * @param header the text above the first item, including the line {@code reviewed:}
 * @param indent the spaces in front of each item's dash
 */
record Baseline(String header, String indent, List<Reviewed> items) {
    private static final String KEY = "reviewed";
    private static final Comparator<Reviewed> ORDER = Comparator.comparing(Reviewed::project)
            .thenComparing(item -> Objects.requireNonNullElse(Version.parse(item.version), Version.UNRELEASED))
            .thenComparing(Reviewed::id);

    static final Baseline EMPTY = new Baseline(KEY + ":\n", "  ", List.of());

    /** @param written the item's lines as the file has them; empty for an item that is not in the file yet */
    record Reviewed(String id, String project, String version, String text, String reason, String written) {
        static Reviewed of(@Nullable String project, @Nullable String version, Item item) {
            String words = item instanceof Entry entry
                    ? (entry.text() + " " + String.join(" ", entry.details())).strip()
                    : item.text();
            return new Reviewed(item.id(), Objects.toString(project, ""), Objects.toString(version, ""), words, "", "");
        }

        static Reviewed of(@Nullable String project, Gap gap) {
            return new Reviewed(gap.id(), Objects.toString(project, ""), gap.to(), gap.text(), "", "");
        }

        /** An item that names no project holds for all, and any item holds for notes whose project is unknown. */
        boolean isAbout(@Nullable String name) {
            return project.isEmpty() || name == null || project.equalsIgnoreCase(name);
        }

        /** The numbers that 1.4.0 shares with 1.4.0-rc.1. Empty for "Unreleased", which may become any version. */
        String release() {
            Version parsed = Version.parse(version);
            if (parsed == null) {
                return version;
            }
            IntStream numbers = IntStream.range(0, Math.max(3, parsed.size()));
            return parsed.equals(Version.UNRELEASED)
                    ? ""
                    : numbers.mapToObj(parsed::number).toList().toString();
        }

        /** The text in lower case and without punctuation. */
        String words() {
            return text.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d]++", " ")
                    .strip();
        }
    }

    static Baseline read(String origin, String yaml) {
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

    /** The index of the line where an item starts. Comments straight above its dash count as part of it. */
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
        Function<String, String> field = key -> Objects.toString(value.get(key).textOrNull(), "");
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

    /** The file's text with these items added. */
    String textWith(List<Reviewed> added) {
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

    /** Writes the text as a JSON string, which is also valid YAML, less the characters that YAML forbids. */
    private static String quoted(String text) {
        String allowed = text.replaceAll("[\\x7f-\\x9f\\ufffe\\uffff]", "");
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(allowed)) + '"';
    }
}
