package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Format;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Output;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Update;
import dev.relnotes.model.Verdict;
import dev.relnotes.model.Warning;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes the results of the commands {@code versions}, {@code check} and {@code bumps} as JSON, YAML or JSON Lines, and
 * writes the JSON Schema of relnotes' output.
 */
public final class Listings {
    private Listings() {}

    public static void versions(List<Release> releases, Output output, Writer writer) throws IOException {
        NotesWriter.listing("versions", releases, output, writer, out -> release -> {
            out.writeStringField("project", release.project());
            out.writeStringField("version", release.version());
            out.writeStringField("tag", release.tag());
            out.writeStringField("date", release.date());
            out.writeStringField("previous", release.previous());
            out.writeBooleanField("prerelease", release.prerelease());
            out.writeNumberField("entries", release.entries().size());
            out.writeNumberField("breaking", count(release, Entry::breaking));
            out.writeObjectFieldStart("counts");
            for (Kind kind : Kind.values()) {
                out.writeNumberField(kind.id(), count(release, entry -> entry.kind() == kind));
            }
            out.writeEndObject();
        });
    }

    private static long count(Release release, Predicate<Entry> test) {
        return release.entries().stream().filter(test).count();
    }

    public static void findings(List<Warning> findings, Output output, Writer writer) throws IOException {
        NotesWriter.listing("findings", findings, output, writer, out -> finding -> {
            out.writeStringField("source", finding.source());
            out.writeNumberField("line", finding.line());
            out.writeStringField("rule", finding.rule().id());
            out.writeStringField("message", finding.message());
        });
    }

    public static void bumps(List<Update> updates, Output output, Writer writer) throws IOException {
        NotesWriter.listing("bumps", updates, output, writer, out -> update -> {
            out.writeStringField("name", update.name());
            out.writeStringField("from", update.from());
            out.writeStringField("to", update.to());
            out.writeStringField("repo", update.repo());
            out.writeStringField(
                    "type", update.type() == null ? null : update.type().id());
            out.writeStringField("source", update.source());
            out.writeStringField("file", update.file());
            out.writeObjectField("line", update.file() == null ? null : update.line());
            out.writeFieldName("scope");
            out.writeArray(
                    update.scope().toArray(String[]::new), 0, update.scope().size());
        });
    }

    public static void schema(Output output, Writer writer) throws IOException {
        try (JsonParser schema = new JsonFactory().createParser(Listings.class.getResourceAsStream("schema.json"))) {
            Generators.write(output, writer, out -> {
                while (schema.nextToken() != null) {
                    String[] names = namesFor(schema.getText());
                    if (names.length == 0) {
                        out.copyCurrentEvent(schema);
                    } else {
                        out.writeArray(names, 0, names.length);
                    }
                }
            });
        }
    }

    /**
     * Returns the allowed values that a placeholder in schema.json stands for, such as the kinds of change for
     * "$kinds". Any other string gives none.
     */
    private static String[] namesFor(String placeholder) {
        Stream<String> names = switch (placeholder) {
            case "$formats" -> Stream.of(Format.values()).map(Format::id);
            case "$kinds" -> Stream.of(Kind.values()).map(Kind::id);
            case "$reasons" -> Stream.of(Gap.Reason.values()).map(Gap.Reason::id);
            case "$risks" -> Stream.of(Risk.values()).map(Risk::id);
            case "$evidence" -> Stream.of(Evidence.values()).map(Evidence::id);
            case "$verdicts" -> Stream.of(Verdict.values()).map(Verdict::id);
            default -> Stream.empty();
        };
        return names.toArray(String[]::new);
    }
}
