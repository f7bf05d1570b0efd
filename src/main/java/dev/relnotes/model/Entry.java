package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change. The fields are those of the JSON output, described in docs/model.md.
 *
 * @param text one line of plain text
 * @param markdown the text and its details, with code, links and nesting kept
 * @param accepted whether the user has dealt with it, so that it trips no gate
 * @param security true at least for the kind {@code security} and for an entry with advisories
 */
public record Entry(
        Kind kind,
        boolean kindInferred,
        boolean breaking,
        List<Risk> risks,
        boolean notable,
        List<String> components,
        @Nullable String audience,
        @Nullable String section,
        String text,
        List<String> details,
        String markdown,
        List<Ref> prs,
        List<String> authors,
        List<Ref> references,
        List<String> commits,
        List<String> advisories,
        @Nullable Dependency dependency,
        boolean accepted,
        int line,
        boolean security,
        List<String> subjects,
        List<Hit> hits)
        implements Item {

    public Entry(
            Kind kind,
            boolean kindInferred,
            boolean breaking,
            List<Risk> risks,
            boolean notable,
            List<String> components,
            @Nullable String audience,
            @Nullable String section,
            String text,
            List<String> details,
            String markdown,
            List<Ref> prs,
            List<String> authors,
            List<Ref> references,
            List<String> commits,
            List<String> advisories,
            @Nullable Dependency dependency,
            boolean accepted,
            int line) {
        this(
                kind,
                kindInferred,
                breaking,
                risks,
                notable,
                components,
                audience,
                section,
                text,
                details,
                markdown,
                prs,
                authors,
                references,
                commits,
                advisories,
                dependency,
                accepted,
                line,
                false,
                List.of(),
                List.of());
    }

    public Entry {
        security |= kind == Kind.SECURITY || !advisories.isEmpty();
        subjects = List.copyOf(subjects);
        hits = List.copyOf(hits);
        risks = List.copyOf(risks);
        components = List.copyOf(components);
        details = List.copyOf(details);
        prs = List.copyOf(prs);
        authors = List.copyOf(authors);
        references = List.copyOf(references);
        commits = List.copyOf(commits);
        advisories = List.copyOf(advisories);
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .kind(kind)
                .kindInferred(kindInferred)
                .breaking(breaking)
                .risks(risks)
                .notable(notable)
                .components(components)
                .audience(audience)
                .section(section)
                .text(text)
                .details(details)
                .markdown(markdown)
                .prs(prs)
                .authors(authors)
                .references(references)
                .commits(commits)
                .advisories(advisories)
                .dependency(dependency)
                .accepted(accepted)
                .line(line)
                .security(security)
                .subjects(subjects)
                .hits(hits);
    }

    @Override
    public String id() {
        StringBuilder words = new StringBuilder(text);
        details.forEach(words::append);
        components.forEach(words::append);
        prs.forEach(pr -> words.append("pr").append(pr.number()));
        return Ids.of(words.toString());
    }

    /** Builds an entry; whatever is not set is empty. */
    public static final class Builder {
        private Kind kind = Kind.CHANGE;
        private boolean kindInferred;
        private boolean breaking;
        private List<Risk> risks = List.of();
        private boolean notable;
        private List<String> components = List.of();
        private @Nullable String audience;
        private @Nullable String section;
        private String text = "";
        private List<String> details = List.of();
        private String markdown = "";
        private List<Ref> prs = List.of();
        private List<String> authors = List.of();
        private List<Ref> references = List.of();
        private List<String> commits = List.of();
        private List<String> advisories = List.of();
        private @Nullable Dependency dependency;
        private boolean accepted;
        private int line;

        private boolean security;
        private List<String> subjects = List.of();
        private List<Hit> hits = List.of();

        private Builder() {}

        public Builder security(boolean value) {
            security = value;
            return this;
        }

        public Builder subjects(List<String> value) {
            subjects = value;
            return this;
        }

        public Builder hits(List<Hit> value) {
            hits = value;
            return this;
        }

        public Builder kind(Kind value) {
            kind = value;
            return this;
        }

        public Builder kindInferred(boolean value) {
            kindInferred = value;
            return this;
        }

        public Builder breaking(boolean value) {
            breaking = value;
            return this;
        }

        public Builder risks(List<Risk> value) {
            risks = value;
            return this;
        }

        public Builder notable(boolean value) {
            notable = value;
            return this;
        }

        public Builder components(List<String> value) {
            components = value;
            return this;
        }

        public Builder audience(@Nullable String value) {
            audience = value;
            return this;
        }

        public Builder section(@Nullable String value) {
            section = value;
            return this;
        }

        public Builder text(String value) {
            text = value;
            return this;
        }

        public Builder details(List<String> value) {
            details = value;
            return this;
        }

        public Builder markdown(String value) {
            markdown = value;
            return this;
        }

        public Builder prs(List<Ref> value) {
            prs = value;
            return this;
        }

        public Builder authors(List<String> value) {
            authors = value;
            return this;
        }

        public Builder references(List<Ref> value) {
            references = value;
            return this;
        }

        public Builder commits(List<String> value) {
            commits = value;
            return this;
        }

        public Builder advisories(List<String> value) {
            advisories = value;
            return this;
        }

        public Builder dependency(@Nullable Dependency value) {
            dependency = value;
            return this;
        }

        public Builder accepted(boolean value) {
            accepted = value;
            return this;
        }

        public Builder line(int value) {
            line = value;
            return this;
        }

        public Entry build() {
            return new Entry(
                    kind,
                    kindInferred,
                    breaking,
                    risks,
                    notable,
                    components,
                    audience,
                    section,
                    text,
                    details,
                    markdown,
                    prs,
                    authors,
                    references,
                    commits,
                    advisories,
                    dependency,
                    accepted,
                    line,
                    security,
                    subjects,
                    hits);
        }
    }
}
