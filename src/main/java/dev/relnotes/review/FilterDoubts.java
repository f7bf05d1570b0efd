package dev.relnotes.review;

import dev.relnotes.load.Input;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Warning;
import dev.relnotes.util.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Warns about filter options whose values match nothing. A misspelt {@code --component} or {@code --author} hides every
 * change, so the check would otherwise pass silently.
 */
public final class FilterDoubts {
    private static final int SUGGESTIONS = 3;

    private FilterDoubts() {}

    /**
     * Warns about each component, author and audience that the user filters by but that no change in the notes has.
     * Releases outside the upgrade are parsed only if a value is not found inside it.
     */
    public static List<Warning> unknownValues(Filter filter, List<Input> inputs) {
        if (unknownAmongRead(filter, inputs).isEmpty()) {
            return List.of();
        }
        inputs.forEach(Input::allReleases);
        return unknownAmongRead(filter, inputs);
    }

    /**
     * Warns about filter values that match nothing, as {@link #unknownValues} does, and about each value of {@code
     * --accept} that matches no change or more changes than were meant.
     */
    public static List<Warning> aboutValues(Filter filter, List<Input> inputs, ReleaseNotes diffs) {
        return Stream.of(unknownValues(filter, inputs), unusedAcceptances(filter, diffs), acceptedTwice(filter, diffs))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Warning> unknownAmongRead(Filter filter, List<Input> inputs) {
        List<Entry> entries = inputs.stream()
                .flatMap(input -> input.releasesRead().stream())
                .flatMap(release -> release.entries().stream())
                .toList();
        List<Warning> warnings = new ArrayList<>();
        for (String typed : filter.components()) {
            Set<String> known = entries.stream()
                    .flatMap(entry -> entry.components().stream())
                    .collect(Collectors.toSet());
            if (!Filters.matchesOne(Filters.componentPattern(typed), known)) {
                String hint = known.isEmpty()
                        ? "these notes name no components"
                        : "nearest: " + String.join(", ", Spelling.nearest(typed, known, SUGGESTIONS));
                warnings.add(Warning.usage("no entry has the component '" + typed + "'; " + hint));
            }
        }
        for (String typed : filter.authors()) {
            String author = Filters.handle(typed);
            if (entries.stream().flatMap(entry -> entry.authors().stream()).noneMatch(author::equalsIgnoreCase)) {
                warnings.add(Warning.usage("no entry has the author '" + author + "'"));
            }
        }
        for (String audience : filter.audiences()) {
            if (entries.stream().map(Entry::audience).noneMatch(audience::equalsIgnoreCase)) {
                warnings.add(Warning.usage("no entry has the audience '" + audience + "'"));
            }
        }
        return warnings;
    }

    private static List<Warning> unusedAcceptances(Filter filter, ReleaseNotes notes) {
        Set<String> unused = new LinkedHashSet<>(filter.acceptedIds());
        filter.accepted().forEach(number -> unused.add(number.toString()));
        if (!unused.isEmpty()) {
            notes.releases().forEach(release -> release.items().forEach(item -> unused.remove(item.id())));
            notes.rows().forEach(row -> row.entry().prs().forEach(pr -> unused.remove(Integer.toString(pr.number()))));
            notes.diffs().forEach(diff -> diff.gapsAndMajor().forEach(gap -> unused.remove(gap.id())));
        }
        if (unused.isEmpty()) {
            return List.of();
        }
        return List.of(Warning.usage("nothing in the range has the accepted " + String.join(", ", unused)));
    }

    /** Warns that {@code --accept 408} accepts more than was meant, if several repositories have a pull request 408. */
    private static List<Warning> acceptedTwice(Filter filter, ReleaseNotes notes) {
        Map<Integer, Set<String>> repositories = new TreeMap<>();
        for (Row row : notes.rows()) {
            row.entry().prs().stream()
                    .filter(pr -> filter.accepted().contains(pr.number()))
                    .forEach(pr -> repositories
                            .computeIfAbsent(pr.number(), unused -> new TreeSet<>())
                            .add(Objects.toString(pr.repo(), String.valueOf(row.project()))));
        }
        return repositories.entrySet().stream()
                .filter(number -> number.getValue().size() > 1)
                .map(number -> Warning.usage("--accept " + number.getKey() + " accepts that number in each of "
                        + String.join(", ", number.getValue())))
                .toList();
    }
}
