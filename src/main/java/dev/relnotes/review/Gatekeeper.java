package dev.relnotes.review;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import dev.relnotes.model.Trip;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Judges a diff by a {@link Gate}. */
public final class Gatekeeper {
    private Gatekeeper() {}

    /** Filters the document and judges what is left. */
    public static Result judge(ReleaseNotes unfiltered, Filter filter, Gate gate) {
        ReleaseNotes notes = new Filters(filter).applyAndSay(unfiltered);
        List<String> errors = new ArrayList<>();
        for (Diff diff : notes.diffs()) {
            String who = diff.project() == null ? "" : diff.project() + ": ";
            if (diff.error() != null) {
                errors.add(who + diff.error());
            }
            List<String> unseen = diff.gaps().stream()
                    .filter(gap -> !gap.accepted())
                    .map(Gap::id)
                    .toList();
            if (!unseen.isEmpty() && !gate.allowGaps() && !gate.failOn().isEmpty()) {
                errors.add(who
                        + "the gate cannot pass on notes that it never saw; add the missing notes, pass --allow-gaps, or --accept "
                        + String.join(",", unseen));
            }
        }
        if (gate.failOn().isEmpty()) {
            return new Result(notes, List.of(), List.of(), errors);
        }
        List<Trip> trips = trips(notes, gate);
        long reviewed = notes.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> item.accepted() && !reasons(item, gate).isEmpty())
                .count();
        return new Result(notes, hidden(unfiltered, filter, gate, trips), trips, errors, (int) reviewed);
    }

    /** What is about no component in particular may concern the user's too, and so may a note. */
    private static List<Warning> hidden(ReleaseNotes unfiltered, Filter filter, Gate gate, List<Trip> shown) {
        List<Trip> hidden = new ArrayList<>(
                trips(new Filters(filter.toBuilder().keepGeneral(true).build()).apply(unfiltered), gate));
        ReleaseNotes notesAlone = ReleaseNotes.of(unfiltered.releases().stream()
                .map(release -> release.withContent(List.of(), release.notes()))
                .toList());
        hidden.addAll(trips(
                new Filters(Filter.builder().acceptedIds(filter.acceptedIds()).build()).apply(notesAlone), gate));
        Set<String> seen = new HashSet<>();
        shown.forEach(trip -> seen.add(key(trip)));
        List<Warning> warnings = new ArrayList<>();
        for (Trip trip : hidden) {
            if (seen.add(key(trip))) {
                warnings.add(new Warning(
                        trip.release().source(),
                        trip.line(),
                        Warning.Rule.USAGE,
                        (filter.components().isEmpty()
                                        ? "a filter hid this, which"
                                        : "--component hid this, which names no component and")
                                + " would have tripped the gate ("
                                + String.join(", ", trip.reasons()) + "): " + trip.text()));
            }
        }
        return warnings;
    }

    /** A number given to {@code --accept} that several repositories have. */
    public static List<Warning> acceptedTwice(ReleaseNotes notes, Filter filter) {
        Map<Integer, Set<String>> homes = new TreeMap<>();
        for (Row row : notes.rows()) {
            row.entry().prs().stream()
                    .filter(pr -> filter.accepted().contains(pr.number()))
                    .forEach(pr -> homes.computeIfAbsent(pr.number(), unused -> new TreeSet<>())
                            .add(String.valueOf(pr.repo() == null ? row.project() : pr.repo())));
        }
        return homes.entrySet().stream()
                .filter(home -> home.getValue().size() > 1)
                .map(home -> Warning.usage("--accept " + home.getKey() + " accepts that number in each of "
                        + String.join(", ", home.getValue())))
                .toList();
    }

    private static String key(Trip trip) {
        return trip.release().source() + ":" + trip.line() + ":" + trip.text();
    }

    private static List<Trip> trips(ReleaseNotes notes, Gate gate) {
        List<Trip> trips = new ArrayList<>();
        for (Release release : notes.releases()) {
            for (Item item : release.items()) {
                List<String> reasons = reasons(item, gate);
                if (!reasons.isEmpty() && !item.accepted()) {
                    trips.add(new Trip(
                            release,
                            item.line(),
                            item.text(),
                            item instanceof Entry entry ? entry.prs() : List.of(),
                            reasons,
                            item.id()));
                }
            }
        }
        return trips;
    }

    /** Why an item trips the gate, or would if it were not accepted; empty if it does not. */
    public static List<String> reasons(Item item, Gate gate) {
        return gate.failOn().stream()
                .flatMap(word -> reasons(word, item).stream())
                .distinct()
                .toList();
    }

    private static List<String> reasons(String word, Item item) {
        List<String> broken =
                !item.breaking() ? List.of() : List.of(item instanceof Entry ? "breaking" : "urgent note");
        List<String> dangers = Stream.concat(
                        broken.stream(), item.risks().stream().map(Risk::id))
                .toList();
        String kind = item instanceof Entry entry ? entry.kind().id() : null;
        return switch (word) {
            case "any" ->
                kind != null ? List.of(kind) : item.security() && dangers.isEmpty() ? List.of("security") : dangers;
            case "risky" -> dangers;
            case "breaking" -> broken;
            case "mentioned" -> item.hits().isEmpty() ? List.of() : List.of(word);
            case "security" -> item.security() ? List.of(word) : List.of();
            default -> dangers.contains(word) || word.equals(kind) ? List.of(word) : List.of();
        };
    }
}
