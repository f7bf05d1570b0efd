package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Output;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import dev.relnotes.model.Skipped;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the document as JSON, YAML or JSON Lines. Every key is named here and is always written. */
public final class NotesWriter {
    public static final int SCHEMA_VERSION = 1;

    private final JsonGenerator out;
    private final Map<String, SerializedString> keys = new HashMap<>();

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

    private JsonGenerator key(String name) throws IOException {
        SerializedString encoded = keys.get(name);
        if (encoded == null) {
            encoded = new SerializedString(name);
            keys.put(name, encoded);
        }
        out.writeFieldName(encoded);
        return out;
    }

    private void document(ReleaseNotes notes) throws IOException {
        out.writeStartObject();
        key("schemaVersion").writeNumber(SCHEMA_VERSION);
        key("releases").writeStartArray();
        for (Release release : notes.releases()) {
            release(release);
        }
        out.writeEndArray();
        key("diffs").writeStartArray();
        for (Diff diff : notes.diffs()) {
            diff(diff);
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void release(Release release) throws IOException {
        out.writeStartObject();
        key("project").writeString(release.project());
        key("version").writeString(release.version());
        key("appVersion").writeString(release.appVersion());
        key("tag").writeString(release.tag());
        key("title").writeString(release.title());
        key("previous").writeString(release.previous());
        key("prerelease").writeBoolean(release.prerelease());
        key("yanked").writeBoolean(release.yanked());
        key("date").writeString(release.date());
        key("dateText").writeString(release.dateText());
        key("publisher").writeString(release.publisher());
        key("commit").writeString(release.commit());
        key("url").writeString(release.url());
        key("format").writeString(release.format().id());
        key("source").writeString(release.source());
        key("entries").writeStartArray();
        for (Entry entry : release.entries()) {
            out.writeStartObject();
            entryFields(entry);
            out.writeEndObject();
        }
        out.writeEndArray();
        key("notes").writeStartArray();
        for (Note note : release.notes()) {
            out.writeStartObject();
            key("id").writeString(note.id());
            key("section").writeString(note.section());
            key("text").writeString(note.text());
            key("markdown").writeString(note.markdown());
            key("urgent").writeBoolean(note.urgent());
            impact(note);
            review(note);
            out.writeEndObject();
        }
        out.writeEndArray();
        key("artifacts").writeStartArray();
        for (Artifact artifact : release.artifacts()) {
            out.writeStartObject();
            key("name").writeString(artifact.name());
            key("ref").writeString(artifact.ref());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private void row(Row row) throws IOException {
        out.writeStartObject();
        key("project").writeString(row.project());
        key("version").writeString(row.version());
        entryFields(row.entry());
        out.writeEndObject();
    }

    private void entryFields(Entry entry) throws IOException {
        key("id").writeString(entry.id());
        key("kind").writeString(entry.kind().id());
        key("kindInferred").writeBoolean(entry.kindInferred());
        key("breaking").writeBoolean(entry.breaking());
        impact(entry);
        key("notable").writeBoolean(entry.notable());
        strings("components", entry.components());
        key("audience").writeString(entry.audience());
        key("section").writeString(entry.section());
        key("text").writeString(entry.text());
        strings("details", entry.details());
        key("markdown").writeString(entry.markdown());
        refs("prs", entry.prs());
        strings("authors", entry.authors());
        refs("references", entry.references());
        strings("commits", entry.commits());
        strings("advisories", entry.advisories());
        Dependency dependency = entry.dependency();
        if (dependency == null) {
            key("dependency").writeNull();
        } else {
            key("dependency").writeStartObject();
            key("name").writeString(dependency.name());
            key("from").writeString(dependency.from());
            key("to").writeString(dependency.to());
            out.writeEndObject();
        }
        review(entry);
    }

    private void impact(Item item) throws IOException {
        key("security").writeBoolean(item.security());
        key("risks").writeStartArray();
        for (Risk risk : item.risks()) {
            out.writeString(risk.id());
        }
        out.writeEndArray();
        strings("subjects", item.subjects());
    }

    private void review(Item item) throws IOException {
        key("hits").writeStartArray();
        for (Hit hit : item.hits()) {
            out.writeStartObject();
            key("subject").writeString(hit.subject());
            key("file").writeString(hit.file());
            key("line").writeNumber(hit.line());
            out.writeEndObject();
        }
        out.writeEndArray();
        key("accepted").writeBoolean(item.accepted());
        key("line").writeNumber(item.line());
    }

    private void diff(Diff diff) throws IOException {
        out.writeStartObject();
        key("project").writeString(diff.project());
        key("from").writeString(diff.from());
        key("to").writeString(diff.to());
        key("complete").writeBoolean(diff.complete());
        key("gaps").writeStartArray();
        for (Gap gap : diff.gaps()) {
            out.writeStartObject();
            key("id").writeString(gap.id());
            key("from").writeString(gap.from());
            key("to").writeString(gap.to());
            key("reason").writeString(gap.reason().id());
            key("source").writeString(gap.source());
            key("accepted").writeBoolean(gap.accepted());
            out.writeEndObject();
        }
        out.writeEndArray();
        key("skipped").writeStartArray();
        for (Skipped skipped : diff.skipped()) {
            out.writeStartObject();
            key("version").writeString(skipped.version());
            key("reason").writeString(skipped.reason());
            out.writeEndObject();
        }
        out.writeEndArray();
        strings("notices", diff.notices());
        key("lossless").writeString(diff.lossless());
        rows("alreadyHad", diff.alreadyHad());
        rows("onlyInFrom", diff.onlyInFrom());
        key("reported").writeBoolean(diff.reported());
        key("error").writeString(diff.error());
        out.writeEndObject();
    }

    private void rows(String name, List<Row> rows) throws IOException {
        key(name).writeStartArray();
        for (Row row : rows) {
            row(row);
        }
        out.writeEndArray();
    }

    private void refs(String name, List<Ref> refs) throws IOException {
        key(name).writeStartArray();
        for (Ref ref : refs) {
            out.writeStartObject();
            key("number").writeNumber(ref.number());
            key("repo").writeString(ref.repo());
            key("url").writeString(ref.url());
            key("linkedUrl").writeString(ref.linkedUrl());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void strings(String name, List<String> values) throws IOException {
        key(name).writeStartArray();
        for (String value : values) {
            out.writeString(value);
        }
        out.writeEndArray();
    }
}
