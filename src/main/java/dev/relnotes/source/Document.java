package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/**
 * The text of one file of release notes, or of one GitHub or GitLab release, with what is known about where it came
 * from.
 *
 * @param origin the name that messages and the model's {@code source} use
 * @param body the text, whose lines end in {@code \n}
 * @param firstLine the line of the input at which the body starts
 * @param envelope the tag, date and so on, if the body is the text of exactly one hosted release
 * @param project {@code owner/repo}, where the source says
 * @param optional whether it was found in a folder, where other files may lie beside the notes
 * @param site the address of the project's host, where it is not github.com
 */
public record Document(
        String origin,
        String body,
        Syntax syntax,
        int firstLine,
        @Nullable Envelope envelope,
        @Nullable String project,
        boolean optional,
        @Nullable String site) {
    public Document(
            String origin,
            String body,
            Syntax syntax,
            int firstLine,
            @Nullable Envelope envelope,
            @Nullable String project,
            boolean optional) {
        this(origin, body, syntax, firstLine, envelope, project, optional, null);
    }

    /** The syntax of a document that holds release notes, such as plain text, HTML or JSON. */
    public enum Syntax {
        TEXT,
        HTML,
        JSON,
        YAML,
        /** The document is output that relnotes itself wrote earlier. */
        OWN_JSON,
        OWN_YAML;

        public boolean isData() {
            return this == JSON || this == YAML;
        }

        public boolean isOwn() {
            return this == OWN_JSON || this == OWN_YAML;
        }
    }

    public static Document of(String origin, String body, Syntax syntax) {
        return new Document(origin, body, syntax, 1, null, null, false);
    }

    /** Marks a file from a folder as holding notes, so that it is no longer skipped if it has no version heading. */
    public Document required() {
        return new Document(origin, body, syntax, firstLine, envelope, project, false, site);
    }

    public Document inFolder() {
        return new Document(origin, body, syntax, firstLine, envelope, project, true, site);
    }

    public Document inProject(@Nullable String name, @Nullable String siteAddress) {
        return new Document(origin, body, syntax, firstLine, envelope, name, optional, siteAddress);
    }
}
