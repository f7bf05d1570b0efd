package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Item;
import dev.relnotes.model.Risk;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why an item needs attention, worst first. Outputs keep this order, so a size limit drops the least harmful. */
public enum Harm {
    MENTIONED("Mentioned in your files", "Notes mentioned in your files"),
    BREAKING("Breaking changes", "Upgrade notes"),
    SECURITY("Security", "Security notes"),
    RISKY("Risky changes", "Risky notes");

    private static final List<Risk> RISKS_WORST_FIRST =
            List.of(Risk.REMOVAL, Risk.RENAME, Risk.RESTRICTION, Risk.DEFAULT, Risk.BEHAVIOR, Risk.DEPRECATION);

    /** Orders items by their worst harm, and items with the same harm by how surely they break something. */
    public static final Comparator<Item> WORST_FIRST = Comparator.comparing(
                    Harm::of, Comparator.nullsLast(Comparator.<Harm>naturalOrder()))
            .thenComparingInt(Harm::severity);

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

    /**
     * Ranks an item by what it does to a user whom it concerns. What the authors call breaking, or what a comparison of
     * two charts proved, comes first. A deprecation comes last, as nothing stops working yet.
     */
    private static int severity(Item item) {
        boolean proved = item instanceof Entry entry && entry.evidence() == Evidence.CHART && !entry.isChangedDefault();
        if (item.breaking() || proved) {
            return -1;
        }
        if (!item.risky()) {
            return RISKS_WORST_FIRST.size();
        }
        return item.risks().stream().mapToInt(RISKS_WORST_FIRST::indexOf).min().orElseThrow();
    }
}
