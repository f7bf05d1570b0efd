package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Item;
import dev.relnotes.model.Risk;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reasons why a change needs the user's attention, worst first. Outputs keep this order, so that a size limit drops
 * the least harmful changes.
 */
public enum Harm {
    MENTIONED("Mentioned in your files", "Notes mentioned in your files"),
    BREAKING("Breaking changes", "Upgrade notes"),
    SECURITY("Security", "Security notes"),
    RISKY("Risky changes", "Risky notes");

    private static final List<Risk> RISKS_WORST_FIRST =
            List.of(Risk.REMOVAL, Risk.RENAME, Risk.RESTRICTION, Risk.DEFAULT, Risk.BEHAVIOR, Risk.DEPRECATION);

    /**
     * Sorts changes so that the most harmful come first. Changes that need attention for the same reason are sorted by
     * how surely they break something.
     */
    public static final Comparator<Item> WORST_FIRST = Comparator.comparing(
                    Harm::of, Comparator.nullsLast(Comparator.<Harm>naturalOrder()))
            .thenComparingInt(Harm::severity);

    final String entriesTitle;
    final String notesTitle;

    Harm(String entriesTitle, String notesTitle) {
        this.entriesTitle = entriesTitle;
        this.notesTitle = notesTitle;
    }

    /** Returns the most serious reason why a change needs the user's attention, or null if it needs none. */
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
     * Ranks a change by how surely it breaks something, with the lowest number for the surest. What the authors call
     * breaking, or what a comparison of two Helm charts proved, comes first. A deprecation comes last, as nothing stops
     * working yet.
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
