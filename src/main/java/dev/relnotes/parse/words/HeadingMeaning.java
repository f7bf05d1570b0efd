package dev.relnotes.parse.words;

import dev.relnotes.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What a heading, or a label in front of an entry, says.
 *
 * @param words its words in lower case, with a space at each end and 0 for every digit
 * @param exact whether it has no other words than the vocabulary's, so that it cannot be a sentence or a name
 */
public record HeadingMeaning(
        String words, Role role, @Nullable Kind kind, boolean breaking, boolean notable, boolean exact) {
    /** What stands under a heading. */
    public enum Role {
        /** Entries; the heading may name an area. */
        UNKNOWN,
        /** Entries. As a label, it is no component. */
        CHANGES,
        /** Entries; the heading names no area, but as a label it is a component. */
        NEUTRAL,
        /** Other headings. It ends any prose or urgent section. */
        WRAPPER,
        /** The same as under the heading before it. */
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

    /** Whether, in front of an entry, it is a marker rather than a component. */
    public boolean isLabel() {
        return exact && role == Role.CHANGES;
    }

    /** Whether a line with only these words is a heading, however it is marked up. */
    public boolean isKnownHeading() {
        return exact && role != Role.UNKNOWN;
    }
}
