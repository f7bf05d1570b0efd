package dev.relnotes.output;

import dev.relnotes.model.Layout;
import dev.relnotes.model.Output;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.model.Warning;
import dev.relnotes.output.data.Listings;
import dev.relnotes.output.data.NotesWriter;
import dev.relnotes.output.page.HtmlWriter;
import dev.relnotes.output.render.MarkdownWriter;
import dev.relnotes.output.render.Table;
import dev.relnotes.output.render.TableWriter;
import dev.relnotes.output.summary.AnnotationWriter;
import dev.relnotes.output.summary.SummaryWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/**
 * Picks the writer for each {@link Output} format, such as JSON or Markdown. Every choice is a switch expression
 * without a default, so a new format does not compile until each method here handles it.
 */
public final class Writers {
    /** A command's result that is ready to be written in the output format that the user chose. */
    public interface Content {
        void writeText(Writer out) throws IOException;

        /** Writes the command's result to a stream in UTF-8. The stream is flushed and left open. */
        default void writeTo(OutputStream stream) throws IOException {
            Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
            writeText(out);
            out.flush();
        }
    }

    private Writers() {}

    public static Content document(ReleaseNotes notes, Output output, Layout layout) {
        return switch (output) {
            case MD -> markdown(notes, layout);
            case JSON, YAML, JSONL -> out -> NotesWriter.write(notes, output, out);
            case TSV -> out -> TableWriter.tsv(Table.ofEntries(notes), out);
            case CSV -> out -> TableWriter.csv(Table.ofEntries(notes), out);
            case HTML -> out -> HtmlWriter.write(notes, layout, out);
            case ANNOTATIONS -> out -> AnnotationWriter.write(notes, out);
        };
    }

    private static Content markdown(ReleaseNotes notes, Layout layout) {
        if (layout.summary()) {
            return out -> SummaryWriter.write(notes, layout, out);
        }
        return out -> MarkdownWriter.write(notes, layout, out);
    }

    public static Content versions(List<Release> releases, Output output) {
        Content markdown = out -> out.write(TableWriter.markdown(Table.ofVersionsInBrief(releases)));
        return listing(output, Table.ofVersions(releases), markdown, out -> Listings.versions(releases, output, out));
    }

    public static Content findings(List<Warning> findings, Output output) {
        Content lines = out -> TableWriter.findingLines(findings, out);
        return listing(output, Table.ofFindings(findings), lines, out -> Listings.findings(findings, output, out));
    }

    public static Content bumps(List<Update> updates, Output output) {
        Content markdown = out -> out.write(TableWriter.markdown(Table.ofBumpsInBrief(updates)));
        return listing(output, Table.ofBumps(updates), markdown, out -> Listings.bumps(updates, output, out));
    }

    private static Content listing(Output output, Table table, Content markdown, Content data) {
        return switch (output) {
            case MD -> markdown;
            case JSON, YAML, JSONL -> data;
            case TSV -> out -> TableWriter.tsv(table, out);
            case CSV -> out -> TableWriter.csv(table, out);
            case HTML, ANNOTATIONS -> throw refusal("a listing", output);
        };
    }

    public static Content schema(Output output) {
        return switch (output) {
            case JSON, YAML -> out -> Listings.schema(output, out);
            case MD, JSONL, TSV, CSV, HTML, ANNOTATIONS -> throw refusal("the schema", output);
        };
    }

    private static RelnotesException refusal(String listing, Output output) {
        return new RelnotesException(
                listing + " cannot be written as " + output.name().toLowerCase(Locale.ROOT));
    }
}
