package dev.relnotes.data;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Note;
import dev.relnotes.model.Output;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes the document as JSON, YAML or JSON Lines. Every key is named here and is always written. */
public final class NotesWriter {
    static final int SCHEMA_VERSION = 1;

    private final JsonGenerator out;

    private NotesWriter(JsonGenerator out) {
        this.out = out;
    }

    public static void write(ReleaseNotes notes, Output output, OutputStream stream) throws IOException {
        Generators.write(output, stream, out -> {
            NotesWriter writer = new NotesWriter(out);
            if (output == Output.JSONL) {
                for (Row row : notes.rows()) {
                    writer.row(row);
                    out.writeRaw('\n');
                }
            } else {
                writer.document(notes);
            }
        });
    }

    private void document(ReleaseNotes notes) throws IOException {
        out.writeStartObject();
        out.writeNumberField("schemaVersion", SCHEMA_VERSION);
        out.writeArrayFieldStart("releases");
        for (Release release : notes.releases()) {
            release(release);
        }
        out.writeEndArray();
        out.writeArrayFieldStart("diffs");
        for (Diff diff : notes.diffs()) {
            diff(diff);
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void release(Release release) throws IOException {
        out.writeStartObject();
        out.writeStringField("project", release.project());
        out.writeStringField("version", release.version());
        out.writeStringField("tag", release.tag());
        out.writeStringField("title", release.title());
        out.writeStringField("previous", release.previous());
        out.writeBooleanField("prerelease", release.prerelease());
        out.writeBooleanField("yanked", release.yanked());
        out.writeStringField("date", release.date());
        out.writeStringField("dateText", release.dateText());
        out.writeStringField("publisher", release.publisher());
        out.writeStringField("commit", release.commit());
        out.writeStringField("url", release.url());
        out.writeStringField("format", release.format().id());
        out.writeStringField("source", release.source());
        out.writeArrayFieldStart("entries");
        for (Entry entry : release.entries()) {
            out.writeStartObject();
            entryFields(entry);
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("notes");
        for (Note note : release.notes()) {
            out.writeStartObject();
            out.writeStringField("section", note.section());
            out.writeStringField("text", note.text());
            out.writeStringField("markdown", note.markdown());
            out.writeBooleanField("urgent", note.urgent());
            out.writeNumberField("line", note.line());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("artifacts");
        for (Artifact artifact : release.artifacts()) {
            out.writeStartObject();
            out.writeStringField("name", artifact.name());
            out.writeStringField("ref", artifact.ref());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void row(Row row) throws IOException {
        out.writeStartObject();
        out.writeStringField("project", row.project());
        out.writeStringField("version", row.version());
        entryFields(row.entry());
        out.writeEndObject();
    }

    private void entryFields(Entry entry) throws IOException {
        out.writeStringField("kind", entry.kind().id());
        out.writeBooleanField("kindInferred", entry.kindInferred());
        out.writeBooleanField("breaking", entry.breaking());
        out.writeArrayFieldStart("risks");
        for (Risk risk : entry.risks()) {
            out.writeString(risk.id());
        }
        out.writeEndArray();
        out.writeBooleanField("notable", entry.notable());
        strings("components", entry.components());
        out.writeStringField("audience", entry.audience());
        out.writeStringField("section", entry.section());
        out.writeStringField("text", entry.text());
        strings("details", entry.details());
        out.writeStringField("markdown", entry.markdown());
        refs("prs", entry.prs());
        strings("authors", entry.authors());
        refs("references", entry.references());
        strings("commits", entry.commits());
        strings("advisories", entry.advisories());
        Dependency dependency = entry.dependency();
        if (dependency == null) {
            out.writeNullField("dependency");
        } else {
            out.writeObjectFieldStart("dependency");
            out.writeStringField("name", dependency.name());
            out.writeStringField("from", dependency.from());
            out.writeStringField("to", dependency.to());
            out.writeEndObject();
        }
        out.writeBooleanField("accepted", entry.accepted());
        out.writeNumberField("line", entry.line());
    }

    private void diff(Diff diff) throws IOException {
        out.writeStartObject();
        out.writeStringField("project", diff.project());
        out.writeStringField("from", diff.from());
        out.writeStringField("to", diff.to());
        out.writeBooleanField("complete", diff.complete());
        out.writeArrayFieldStart("gaps");
        for (Gap gap : diff.gaps()) {
            out.writeStartObject();
            out.writeStringField("from", gap.from());
            out.writeStringField("to", gap.to());
            out.writeEndObject();
        }
        out.writeEndArray();
        rows("alreadyHad", diff.alreadyHad());
        rows("onlyInFrom", diff.onlyInFrom());
        out.writeBooleanField("reported", diff.reported());
        out.writeStringField("error", diff.error());
        out.writeEndObject();
    }

    private void rows(String name, List<Row> rows) throws IOException {
        out.writeArrayFieldStart(name);
        for (Row row : rows) {
            row(row);
        }
        out.writeEndArray();
    }

    private void refs(String name, List<Ref> refs) throws IOException {
        out.writeArrayFieldStart(name);
        for (Ref ref : refs) {
            out.writeStartObject();
            out.writeNumberField("number", ref.number());
            out.writeStringField("repo", ref.repo());
            out.writeStringField("url", ref.url());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void strings(String name, List<String> values) throws IOException {
        out.writeArrayFieldStart(name);
        for (String value : values) {
            out.writeString(value);
        }
        out.writeEndArray();
    }
}
