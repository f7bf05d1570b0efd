package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change that release notes list, such as a bullet of a changelog. The fields are those of the JSON output,
 * described in docs/model.md.
 *
 * @param text the change as one line of plain text
 * @param markdown the text and its details, with code, links and nesting kept
 * @param accepted whether the user has dealt with the change, so that it does not fail the {@code --fail-on} check
 * @param security whether the change fixes a vulnerability. An entry of the kind {@code security}, or one that names an
 *     advisory such as a CVE, always does
 * @param reason the sentence that shows the change to be breaking, a security fix or risky; null if it is none of these
 * @param source the input that the change was read from, if its release was merged from several inputs and names
 *     another one; else null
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
        List<Hit> hits,
        Evidence evidence,
        @Nullable String reason,
        @Nullable String source)
        implements Item {
    /**
     * Keeps programs working that were written for relnotes 0.2.0, whose constructor had no {@code evidence} or {@code
     * reason}.
     */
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
            int line,
            boolean security,
            List<String> subjects,
            List<Hit> hits) {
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
                security,
                subjects,
                hits,
                Evidence.NOTES,
                null,
                null);
    }

    /**
     * Keeps programs working that were written for relnotes 0.1.0, whose constructor had no {@code security}, {@code
     * subjects} or {@code hits}.
     */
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
        return new AutoBuilder_Entry_Builder()
                .kind(Kind.CHANGE)
                .evidence(Evidence.NOTES)
                .text("")
                .markdown("")
                .line(0)
                .kindInferred(false)
                .breaking(false)
                .notable(false)
                .accepted(false)
                .security(false)
                .risks(List.of())
                .components(List.of())
                .details(List.of())
                .prs(List.of())
                .authors(List.of())
                .references(List.of())
                .commits(List.of())
                .advisories(List.of())
                .subjects(List.of())
                .hits(List.of());
    }

    public Builder toBuilder() {
        return new AutoBuilder_Entry_Builder(this);
    }

    /** Whether a comparison of two charts found that a default changed, for a key that the user does not set. */
    public boolean isChangedDefault() {
        return evidence == Evidence.CHART && risks.equals(List.of(Risk.DEFAULT));
    }

    /**
     * Whether the change may break something. A changed default that was found by comparing two Helm charts does not
     * count, because nearly every chart upgrade has one.
     */
    @Override
    public boolean risky() {
        return Item.super.risky() && !isChangedDefault();
    }

    @Override
    public String id() {
        StringBuilder words = new StringBuilder(text);
        details.forEach(words::append);
        components.forEach(words::append);
        prs.forEach(pr -> words.append("pr").append(pr.number()));
        return Ids.of(words.toString());
    }

    /** Builds an entry. A field that is not set is empty or false, and the kind is {@code CHANGE}. */
    @AutoBuilder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder kind(Kind value);

        public abstract Builder kindInferred(boolean value);

        public abstract Builder breaking(boolean value);

        public abstract Builder risks(List<Risk> value);

        public abstract Builder notable(boolean value);

        public abstract Builder components(List<String> value);

        public abstract Builder audience(@Nullable String value);

        public abstract Builder section(@Nullable String value);

        public abstract Builder text(String value);

        public abstract Builder details(List<String> value);

        public abstract Builder markdown(String value);

        public abstract Builder prs(List<Ref> value);

        public abstract Builder authors(List<String> value);

        public abstract Builder references(List<Ref> value);

        public abstract Builder commits(List<String> value);

        public abstract Builder advisories(List<String> value);

        public abstract Builder dependency(@Nullable Dependency value);

        public abstract Builder accepted(boolean value);

        public abstract Builder line(int value);

        public abstract Builder security(boolean value);

        public abstract Builder subjects(List<String> value);

        public abstract Builder hits(List<Hit> value);

        public abstract Builder evidence(Evidence value);

        public abstract Builder reason(@Nullable String value);

        public abstract Builder source(@Nullable String value);

        public abstract Entry build();
    }
}
