package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One line of the summary: all the items that tell of one change, in the notes and in a comparison of two charts. */
final class Finding {
    /** The items of the notes. They have the same words, for different components or in different releases. */
    final List<Told> told = new ArrayList<>();

    /** What the comparison of two charts showed about the keys that those items name. */
    final List<Entry> compared = new ArrayList<>();

    /** The notes that only continue the told one, such as the command under "Run this first:". */
    final List<Note> sequel = new ArrayList<>();

    /** True for a chart's finding when all the notes were read, and none of them has its key. */
    boolean missingFromNotes;

    /** An item with the release whose notes have it. */
    record Told(Release release, Item item) {}

    static boolean isFromChart(Item item) {
        return item instanceof Entry entry && entry.evidence() == Evidence.CHART;
    }

    /** The items that the user has not accepted. */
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
