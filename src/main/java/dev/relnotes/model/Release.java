package dev.relnotes.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One release's notes. The fields are those of the JSON output, described in docs/model.md.
 *
 * @param date ISO, and only when day, month and year are certain
 * @param source the input that it was read from
 * @param appVersion the software that a chart's version ships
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

    /** A release that is no chart's. */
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
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .project(project)
                .version(version)
                .tag(tag)
                .title(title)
                .previous(previous)
                .prerelease(prerelease)
                .yanked(yanked)
                .date(date)
                .dateText(dateText)
                .publisher(publisher)
                .commit(commit)
                .url(url)
                .format(format)
                .source(source)
                .entries(entries)
                .notes(notes)
                .artifacts(artifacts)
                .appVersion(appVersion);
    }

    public Release withContent(List<Entry> newEntries, List<Note> newNotes) {
        return toBuilder().entries(newEntries).notes(newNotes).build();
    }

    public Row row(Entry entry) {
        return new Row(project, version, entry);
    }

    /** Its notes, then its entries. */
    public List<Item> items() {
        return Stream.<Item>concat(notes.stream(), entries.stream()).toList();
    }

    /** Whether it has neither entries nor notes. */
    public boolean isEmpty() {
        return entries.isEmpty() && notes.isEmpty();
    }

    /** Builds a release; whatever is not set is empty. */
    public static final class Builder {
        private @Nullable String project;
        private @Nullable String version;
        private @Nullable String tag;
        private @Nullable String title;
        private @Nullable String previous;
        private boolean prerelease;
        private boolean yanked;
        private @Nullable String date;
        private @Nullable String dateText;
        private @Nullable String publisher;
        private @Nullable String commit;
        private @Nullable String url;
        private Format format = Format.DEFAULT;
        private String source = "";
        private List<Entry> entries = List.of();
        private List<Note> notes = List.of();
        private List<Artifact> artifacts = List.of();

        private @Nullable String appVersion;

        private Builder() {}

        public Builder appVersion(@Nullable String value) {
            appVersion = value;
            return this;
        }

        public Builder project(@Nullable String value) {
            project = value;
            return this;
        }

        public Builder version(@Nullable String value) {
            version = value;
            return this;
        }

        public Builder tag(@Nullable String value) {
            tag = value;
            return this;
        }

        public Builder title(@Nullable String value) {
            title = value;
            return this;
        }

        public Builder previous(@Nullable String value) {
            previous = value;
            return this;
        }

        public Builder prerelease(boolean value) {
            prerelease = value;
            return this;
        }

        public Builder yanked(boolean value) {
            yanked = value;
            return this;
        }

        public Builder date(@Nullable String value) {
            date = value;
            return this;
        }

        public Builder dateText(@Nullable String value) {
            dateText = value;
            return this;
        }

        public Builder publisher(@Nullable String value) {
            publisher = value;
            return this;
        }

        public Builder commit(@Nullable String value) {
            commit = value;
            return this;
        }

        public Builder url(@Nullable String value) {
            url = value;
            return this;
        }

        public Builder format(Format value) {
            format = value;
            return this;
        }

        public Builder source(String value) {
            source = value;
            return this;
        }

        public Builder entries(List<Entry> value) {
            entries = value;
            return this;
        }

        public Builder notes(List<Note> value) {
            notes = value;
            return this;
        }

        public Builder artifacts(List<Artifact> value) {
            artifacts = value;
            return this;
        }

        public Release build() {
            return new Release(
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
                    appVersion);
        }
    }
}
