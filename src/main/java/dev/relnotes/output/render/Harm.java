package dev.relnotes.output.render;

import dev.relnotes.model.Item;
import org.jspecify.annotations.Nullable;

/** Why an item needs attention, from the worst down. Every output keeps this order, so a cut takes the least first. */
enum Harm {
    MENTIONED("Mentioned in your files", "Notes mentioned in your files"),
    BREAKING("Breaking changes", "Upgrade notes"),
    SECURITY("Security", "Security notes"),
    RISKY("Risky changes", "Risky notes");

    final String entriesTitle;
    final String notesTitle;

    Harm(String entriesTitle, String notesTitle) {
        this.entriesTitle = entriesTitle;
        this.notesTitle = notesTitle;
    }

    /** The worst that the item has, or null. */
    static @Nullable Harm of(Item item) {
        if (!item.hits().isEmpty()) {
            return MENTIONED;
        }
        return item.breaking() ? BREAKING : item.security() ? SECURITY : item.risky() ? RISKY : null;
    }
}
