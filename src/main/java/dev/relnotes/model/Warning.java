package dev.relnotes.model;

import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know, but that does not stop the run.
 *
 * @param source the input that the warning is about, if any
 * @param line the line number, from 1, or 0 when the warning is about no line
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
        /**
         * The warning is about the run, such as a filter that matches nothing, and not about a mistake in the notes.
         */
        USAGE,
        /** The file may have been split into releases wrongly, for example at a heading that was not understood. */
        STRUCTURE;

        public String id() {
            return Names.of(this);
        }
    }

    public static Warning usage(String message) {
        return new Warning(null, 0, Rule.USAGE, message);
    }

    /** Where the warning points: {@code FILE:LINE}, the file alone, or "relnotes" if it is about no file. */
    public String place() {
        if (source == null) {
            return "relnotes";
        }
        return line > 0 ? source + ":" + line : source;
    }
}
