package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Row;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Parses text through the Java API. */
public final class Notes {
    private Notes() {}

    public static Relnotes reading(String text) {
        return new Relnotes(ReadOptions.builder()
                .standardInput(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))
                .build());
    }

    public static Result parse(String text) {
        return reading(text).parse(List.of(), Filter.all());
    }

    public static List<Release> releases(String text) {
        return parse(text).notes().releases();
    }

    public static List<Entry> entries(String text) {
        return parse(text).notes().rows().stream().map(Row::entry).toList();
    }

    /** The only entry of a release with this body. */
    public static Entry entry(String body) {
        var entries = entries("## 1.0.0\n\n" + body);
        assertEquals(1, entries.size(), entries.toString());
        return entries.get(0);
    }

    public static List<Integer> numbers(List<Ref> refs) {
        return refs.stream().map(Ref::number).toList();
    }

    /** The items with commas between them, or null for none, as an empty CSV cell gives. */
    public static String joined(List<?> items) {
        return items.isEmpty() ? null : items.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** What the first and third laws compare, in no particular order. */
    public static List<String> essence(ReleaseNotes notes) {
        return notes.rows().stream()
                .map(row -> {
                    Entry entry = row.entry();
                    return Arrays.asList(
                                    row.version(),
                                    entry.kind(),
                                    entry.breaking(),
                                    entry.components(),
                                    numbers(entry.prs()),
                                    entry.authors(),
                                    entry.text())
                            .toString();
                })
                .sorted()
                .toList();
    }

    public static String written(ReleaseNotes notes, Output output) {
        try {
            var out = new ByteArrayOutputStream();
            Relnotes.write(notes, output, Layout.DEFAULT, out);
            return out.toString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> samples() throws IOException {
        try (var files = Files.list(Path.of("samples"))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .filter(name -> !name.equals("relnotes.yaml"))
                    .sorted()
                    .toList();
        }
    }
}
