package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One release's notes. The fields are those of the JSON output, described in docs/model.md.
 *
 * @param date the day of the release, such as {@code 2026-03-02}; null unless day, month and year are all certain
 * @param source the input that it was read from
 * @param appVersion for a Helm chart, the version of the software that the chart installs
 */
public record Release(
        @Nullable String project,
        @Nullable String version,
        @Nullable String tag,
        @Nullable String title,
        @Nullable String previous,
        boolean prerelease,
        boolean yanked,
        @Nullable String date,
        @Nullable String dateText,
        @Nullable String publisher,
        @Nullable String commit,
        @Nullable String url,
        Format format,
        String source,
        List<Entry> entries,
        List<Note> notes,
        List<Artifact> artifacts,
        @Nullable String appVersion) {

    /** Keeps programs working that were written for relnotes 0.1.0, whose constructor had no {@code appVersion}. */
    public Release(
            @Nullable String project,
            @Nullable String version,
            @Nullable String tag,
            @Nullable String title,
            @Nullable String previous,
            boolean prerelease,
            boolean yanked,
            @Nullable String date,
            @Nullable String dateText,
            @Nullable String publisher,
            @Nullable String commit,
            @Nullable String url,
            Format format,
            String source,
            List<Entry> entries,
            List<Note> notes,
            List<Artifact> artifacts) {
        this(
                project,
                version,
                tag,
                title,
                previous,
                prerelease,
                yanked,
                date,
                dateText,
                publisher,
                commit,
                url,
                format,
                source,
                entries,
                notes,
                artifacts,
                null);
    }

    public Release {
        entries = List.copyOf(entries);
        notes = List.copyOf(notes);
        artifacts = List.copyOf(artifacts);
    }

    public static Builder builder() {
        return new AutoBuilder_Release_Builder()
                .format(Format.DEFAULT)
                .source("")
                .prerelease(false)
                .yanked(false)
                .entries(List.of())
                .notes(List.of())
                .artifacts(List.of());
    }

    public Builder toBuilder() {
        return new AutoBuilder_Release_Builder(this);
    }

    public Release withContent(List<Entry> newEntries, List<Note> newNotes) {
        return toBuilder().entries(newEntries).notes(newNotes).build();
    }

    public Row row(Entry entry) {
        return new Row(project, version, entry);
    }

    /** Returns everything that this release's notes say: first the paragraphs of prose, then the listed changes. */
    public List<Item> items() {
        return Stream.<Item>concat(notes.stream(), entries.stream()).toList();
    }

    /** Whether the release has neither listed changes nor paragraphs of prose. */
    public boolean isEmpty() {
        return entries.isEmpty() && notes.isEmpty();
    }

    /** Builds a release. A field that is not set is null, empty or false. */
    @AutoBuilder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder project(@Nullable String value);

        public abstract Builder version(@Nullable String value);

        public abstract Builder tag(@Nullable String value);

        public abstract Builder title(@Nullable String value);

        public abstract Builder previous(@Nullable String value);

        public abstract Builder prerelease(boolean value);

        public abstract Builder yanked(boolean value);

        public abstract Builder date(@Nullable String value);

        public abstract Builder dateText(@Nullable String value);

        public abstract Builder publisher(@Nullable String value);

        public abstract Builder commit(@Nullable String value);

        public abstract Builder url(@Nullable String value);

        public abstract Builder format(Format value);

        public abstract Builder source(String value);

        public abstract Builder entries(List<Entry> value);

        public abstract Builder notes(List<Note> value);

        public abstract Builder artifacts(List<Artifact> value);

        public abstract Builder appVersion(@Nullable String value);

        public abstract Release build();
    }
}
