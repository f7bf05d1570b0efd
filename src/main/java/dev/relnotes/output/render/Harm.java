package dev.relnotes.output.render;

import dev.relnotes.model.Item;
import dev.relnotes.model.Risk;
import org.jspecify.annotations.Nullable;

/** Why an item needs attention, worst first. Outputs keep this order, so a size limit drops the least harmful. */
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

    /** The worst harm that applies to the item, or null if it needs no attention. */
    static @Nullable Harm of(Item item) {
        if (!item.hits().isEmpty()) {
            return MENTIONED;
        }
        if (item.breaking()) {
            return BREAKING;
        }
        if (item.security()) {
            return SECURITY;
        }
        return item.risky() ? RISKY : null;
    }

    /** Sorts a section's items. Risky ones go by their first risk, so removals lead; others keep their order. */
    static Risk rank(Item item) {
        return of(item) == RISKY ? item.risks().get(0) : Risk.REMOVAL;
    }
}
