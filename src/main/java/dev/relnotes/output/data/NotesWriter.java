package dev.relnotes.output.data;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.Output;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;

/**
 * Writes parsed release notes and upgrades as JSON, YAML or JSON Lines. Every key of that output is spelled out in this
 * class, and all are always written except an item's "source".
 */
public final class NotesWriter {

    private final JsonGenerator out;

    private NotesWriter(JsonGenerator out) {
        this.out = out;
    }

    public static void write(ReleaseNotes notes, Output output, Writer target) throws IOException {
        if (output == Output.JSONL) {
            listing("entries", notes.rows(), output, target, out -> new NotesWriter(out)::row);
        } else {
            Generators.write(output, target, out -> new NotesWriter(out).document(notes));
        }
    }

    /**
     * Writes a list as JSON or YAML under the key {@code name}. In JSON Lines there is no such key, and each element is
     * one line.
     */
    static <T> void listing(
            String name, List<T> values, Output output, Writer target, Function<JsonGenerator, Fields<T>> fields)
            throws IOException {
        Generators.write(output, target, out -> {
            if (output == Output.JSONL) {
                for (T value : values) {
                    new NotesWriter(out).object(value, fields.apply(out));
                    out.writeRaw('\n');
                }
                return;
            }
            out.writeStartObject();
            out.writeNumberField("schemaVersion", ReleaseNotes.SCHEMA_VERSION);
            new NotesWriter(out).objects(name, values, fields.apply(out));
            out.writeEndObject();
        });
    }

    private void document(ReleaseNotes notes) throws IOException {
        out.writeStartObject();
        out.writeNumberField("schemaVersion", ReleaseNotes.SCHEMA_VERSION);
        objects("releases", notes.releases(), this::release);
        objects("diffs", ProjectDiff.allOf(notes), this::diff);
        objects("doubts", notes.doubts(), doubt -> {
            out.writeStringField("source", doubt.warning().source());
            out.writeNumberField("line", doubt.warning().line());
            out.writeStringField("version", doubt.version());
            out.writeStringField("rule", doubt.warning().rule().id());
            out.writeStringField("message", doubt.warning().message());
        });
        out.writeEndObject();
    }

    private void release(Release release) throws IOException {
        out.writeStringField("project", release.project());
        out.writeStringField("version", release.version());
        out.writeStringField("appVersion", release.appVersion());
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
        objects("entries", release.entries(), this::entry);
        objects("notes", release.notes(), note -> {
            out.writeStringField("id", note.id());
            out.writeStringField("section", note.section());
            out.writeStringField("text", note.text());
            out.writeStringField("markdown", note.markdown());
            out.writeBooleanField("urgent", note.urgent());
            impact(note);
            review(note);
        });
        objects("artifacts", release.artifacts(), artifact -> {
            out.writeStringField("name", artifact.name());
            out.writeStringField("ref", artifact.ref());
        });
    }

    private void row(Row row) throws IOException {
        out.writeStringField("project", row.project());
        out.writeStringField("version", row.version());
        entry(row.entry());
    }

    private void entry(Entry entry) throws IOException {
        out.writeStringField("id", entry.id());
        out.writeStringField("kind", entry.kind().id());
        out.writeBooleanField("kindInferred", entry.kindInferred());
        out.writeBooleanField("breaking", entry.breaking());
        impact(entry);
        out.writeStringField("evidence", entry.evidence().id());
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
        review(entry);
    }

    private void impact(Item item) throws IOException {
        out.writeBooleanField("security", item.security());
        strings("risks", item.risks().stream().map(Risk::id).toList());
        strings("subjects", item.subjects());
        out.writeStringField("reason", item.reason());
    }

    private void review(Item item) throws IOException {
        objects("hits", item.hits(), hit -> {
            out.writeStringField("subject", hit.subject());
            out.writeStringField("file", hit.file());
            out.writeNumberField("line", hit.line());
        });
        out.writeBooleanField("accepted", item.accepted());
        out.writeNumberField("line", item.line());
        if (item.source() != null) {
            out.writeStringField("source", item.source());
        }
    }

    private void diff(ProjectDiff upgrade) throws IOException {
        Diff diff = upgrade.diff();
        out.writeStringField("project", diff.project());
        out.writeStringField("from", diff.from());
        out.writeStringField("to", diff.to());
        out.writeStringField("verdict", upgrade.verdict().id());
        out.writeBooleanField("complete", diff.complete());
        objects("gaps", diff.gaps(), this::gap);
        out.writeFieldName("major");
        if (diff.major() == null) {
            out.writeNull();
        } else {
            object(diff.major(), this::gap);
        }
        objects("skipped", diff.skipped(), skipped -> {
            out.writeStringField("version", skipped.version());
            out.writeStringField("reason", skipped.reason());
        });
        strings("notices", diff.notices());
        out.writeStringField("lossless", diff.lossless());
        objects("alreadyHad", diff.alreadyHad(), this::row);
        objects("onlyInFrom", diff.onlyInFrom(), this::row);
        out.writeBooleanField("reported", diff.reported());
        out.writeStringField("error", diff.error());
        out.writeObjectFieldStart("gate");
        strings("failOn", diff.gate().failOn());
        out.writeBooleanField("allowGaps", diff.gate().allowGaps());
        out.writeEndObject();
    }

    private void gap(Gap gap) throws IOException {
        out.writeStringField("id", gap.id());
        out.writeStringField("from", gap.from());
        out.writeStringField("to", gap.to());
        out.writeStringField("reason", gap.reason().id());
        out.writeStringField("source", gap.source());
        out.writeBooleanField("accepted", gap.accepted());
    }

    /** Writes the fields of one value into a JSON object that the caller has already opened. */
    interface Fields<T> {
        void write(T value) throws IOException;
    }

    private <T> void objects(String name, List<T> values, Fields<T> fields) throws IOException {
        out.writeArrayFieldStart(name);
        for (T value : values) {
            object(value, fields);
        }
        out.writeEndArray();
    }

    private <T> void object(T value, Fields<T> fields) throws IOException {
        out.writeStartObject();
        fields.write(value);
        out.writeEndObject();
    }

    private void refs(String name, List<Ref> refs) throws IOException {
        objects(name, refs, ref -> {
            out.writeNumberField("number", ref.number());
            out.writeStringField("repo", ref.repo());
            out.writeStringField("url", ref.url());
            out.writeStringField("linkedUrl", ref.linkedUrl());
        });
    }

    private void strings(String name, List<String> values) throws IOException {
        out.writeArrayFieldStart(name);
        for (String value : values) {
            out.writeString(value);
        }
        out.writeEndArray();
    }
}
