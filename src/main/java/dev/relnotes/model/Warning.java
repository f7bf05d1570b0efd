package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know, though the result stands.
 *
 * @param source the input that it is about, if any
 * @param line from 1, or 0 when it is about no line
 */
public record Warning(@Nullable String source, int line, Rule rule, String message) {
    /** What a warning is about. */
    public enum Rule {
        UNREAD,
        ATTRIBUTION,
        LINK_MISMATCH,
        SYNTAX,
        DUPLICATE_VERSION,
        DUPLICATE_ENTRY,
        COMPONENT_TYPO,
        /** The end of a release's text is missing. */
        CUT_SHORT,
        /** About the run as a whole rather than a slip in the notes. */
        USAGE,
        /** The cut into releases looks wrong. */
        STRUCTURE;

        public String id() {
            return Names.of(this);
        }
    }

    public static Warning usage(String message) {
        return new Warning(null, 0, Rule.USAGE, message);
    }

    /** {@code FILE:LINE}, or as much of it as is known. */
    public String place() {
        return source == null ? "relnotes" : line > 0 ? source + ":" + line : source;
    }
}
