package dev.relnotes.parse.words;

import dev.relnotes.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What a heading, or a label in front of an entry, says.
 *
 * @param words its words in lower case, with a space at each end and 0 for every digit
 * @param exact whether it has no other words than the vocabulary's, as "Bug Fixes" has and "Fix the vent" has not
 */
public record HeadingMeaning(
        String words, Role role, @Nullable Kind kind, boolean breaking, boolean notable, boolean exact) {
    /** What the section under a heading holds. */
    public enum Role {
        /** The heading is not in the vocabulary. It holds entries, and may name their component: "Scheduler". */
        UNKNOWN,
        /** The heading names a kind of entry, such as "Fixes". In front of an entry the word is a marker. */
        CHANGES,
        /** The heading holds entries and says nothing about them, such as "Commits". */
        NEUTRAL,
        /** The heading only groups other headings, such as "Changes by Kind", and ends every open section. */
        WRAPPER,
        /** The heading only stresses the one before it, as Kubernetes' "(No, really, you MUST read this)" does. */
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

    /** Whether these words in front of an entry are a marker, as in "Bugfix: ...", and not the name of a component. */
    public boolean isLabel() {
        return exact && role == Role.CHANGES;
    }

    /** Whether a line with only these words is a heading, however it is marked up. */
    public boolean isKnownHeading() {
        return exact && role != Role.UNKNOWN;
    }
}
