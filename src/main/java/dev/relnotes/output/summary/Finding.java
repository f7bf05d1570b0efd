package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One line of the summary. It gathers everything that describes the same change, from the release notes and from a
 * comparison of two Helm charts.
 */
final class Finding {
    /**
     * The entries of the release notes that describe this change. They have the same text, but are for different
     * components or in different releases.
     */
    final List<Told> told = new ArrayList<>();

    /** What comparing the old and the new Helm chart showed about the keys that this change concerns. */
    final List<Entry> compared = new ArrayList<>();

    /**
     * The paragraphs of the release notes that only continue this change's description, such as the command under "Run
     * this first:".
     */
    final List<Item> sequel = new ArrayList<>();

    /**
     * True if comparing two Helm charts found this change, and the release notes, though all were read, never mention
     * its key.
     */
    boolean missingFromNotes;

    /** A change or a paragraph from the release notes, with the release that it belongs to. */
    record Told(Release release, Item item) {}

    static boolean isFromChart(Item item) {
        return item instanceof Entry entry && entry.evidence() == Evidence.CHART;
    }

    /** Returns the entries and notes behind this line of the summary, except those that the user has accepted. */
    Stream<Item> items() {
        return Stream.of(compared.stream(), told.stream().map(Told::item), sequel.stream())
                .<Item>flatMap(items -> items)
                .filter(item -> !item.accepted());
    }

    List<Hit> hits() {
        return items().flatMap(item -> item.hits().stream()).distinct().toList();
    }

    boolean isOnlyChangedDefault() {
        return items().allMatch(item -> item instanceof Entry entry && entry.isChangedDefault());
    }
}
