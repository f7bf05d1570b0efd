package dev.relnotes.parse.words;

import dev.relnotes.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of a heading such as "Bug Fixes", or of a label in front of an entry, such as "Bugfix:".
 *
 * @param words the heading's words in lower case, with a space at each end and 0 for every digit
 * @param exact whether the heading consists only of well-known words. This is true for "Bug Fixes", and false for "Fix
 *     the vent"
 */
public record HeadingMeaning(
        String words, Role role, @Nullable Kind kind, boolean breaking, boolean notable, boolean exact) {
    /** What the section under a heading holds. */
    public enum Role {
        /**
         * The heading is not a well-known one. Its section holds changes, and the heading may name their component, as
         * "Scheduler" does.
         */
        UNKNOWN,
        /**
         * The heading names a kind of change, as "Fixes" does. The same word in front of an entry is a label for that
         * kind.
         */
        CHANGES,
        /** The heading's section holds changes, but the heading does not say of what kind, as with "Commits". */
        NEUTRAL,
        /** The heading only groups other headings, such as "Changes by Kind", and ends every open section. */
        WRAPPER,
        /**
         * The heading only stresses the heading before it and starts no section, as Kubernetes' "(No, really, you MUST
         * read this)" does.
         */
        ASIDE,
        WHATS_NEW,
        PROSE,
        ARTIFACTS,
        DOWNLOADS,
        CONTRIBUTORS,
        CONTENTS
    }

    public HeadingMeaning asBreaking() {
        return new HeadingMeaning(words, Role.CHANGES, kind, true, notable, exact);
    }

    /** Whether these words in front of an entry name a kind of change, as "Bugfix:" does, and not a component. */
    public boolean isLabel() {
        return exact && role == Role.CHANGES;
    }

    /**
     * Whether these words are a well-known heading such as "Bug Fixes", so that a line with only these words counts as
     * a heading even without any markup.
     */
    public boolean isKnownHeading() {
        return exact && role != Role.UNKNOWN;
    }
}
