package dev.relnotes.query;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.model.Row;
import dev.relnotes.model.Trip;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Judges a diff by a {@link Gate}. */
public final class Gatekeeper {
    private static final Map<String, List<String>> WATCHED_HEADINGS = Map.of(
            "removal",
            List.of("remov"),
            "deprecation",
            List.of("deprecat"),
            "security",
            List.of("secur"),
            "risky",
            List.of("remov", "deprecat"));

    private Gatekeeper() {}

    /** Filters the document and judges what is left. */
    public static Result judge(ReleaseNotes unfiltered, Filter filter, Gate gate, List<Warning> earlier) {
        ReleaseNotes notes = new Filters(filter).apply(unfiltered);
        List<String> errors = new ArrayList<>();
        for (Diff diff : notes.diffs()) {
            if (diff.error() != null) {
                errors.add(diff.project() + ": " + diff.error());
            }
        }
        if (gate.failOn().isEmpty()) {
            return new Result(notes, earlier, List.of(), errors);
        }
        List<Trip> trips = trips(notes, gate);
        List<Warning> warnings = new ArrayList<>(earlier);
        warnings.addAll(hidden(unfiltered, filter, gate, trips));
        warnings.addAll(prose(notes, gate));
        warnings.addAll(acceptedTwice(notes, filter));
        for (Diff diff : notes.diffs()) {
            if (!diff.gaps().isEmpty() && !gate.allowGaps()) {
                errors.add(
                        (diff.project() == null ? "" : diff.project() + ": ")
                                + "the gate cannot pass on notes that it never saw; add the missing notes, or pass --allow-gaps");
            }
        }
        return new Result(notes, warnings, trips, errors);
    }

    /** What is about no component in particular may concern the user's too, and so may an upgrade note. */
    private static List<Warning> hidden(ReleaseNotes unfiltered, Filter filter, Gate gate, List<Trip> shown) {
        List<Trip> hidden = new ArrayList<>(
                trips(new Filters(filter.toBuilder().keepGeneral(true).build()).apply(unfiltered), gate));
        for (Release release : unfiltered.releases()) {
            hidden.addAll(urgentNotes(release, gate));
        }
        Set<String> seen = new HashSet<>();
        shown.forEach(trip -> seen.add(key(trip)));
        List<Warning> warnings = new ArrayList<>();
        for (Trip trip : hidden) {
            if (seen.add(key(trip))) {
                warnings.add(new Warning(
                        trip.release().source(),
                        trip.line(),
                        Warning.Rule.USAGE,
                        (filter.components().isEmpty() ? "a filter" : "--component")
                                + " hid this, which names no component and would have tripped the gate ("
                                + String.join(", ", trip.reasons()) + "): " + trip.text()));
            }
        }
        return warnings;
    }

    /** Prose has no kind, so under "Removed" or "Security" it trips nothing, though the user is watching for just that. */
    private static List<Warning> prose(ReleaseNotes notes, Gate gate) {
        List<String> stems = gate.failOn().stream()
                .flatMap(word -> WATCHED_HEADINGS.getOrDefault(word, List.of()).stream())
                .toList();
        List<Warning> warnings = new ArrayList<>();
        for (Release release : notes.releases()) {
            for (Note note : release.notes()) {
                String section = Objects.requireNonNullElse(note.section(), "");
                if (!note.urgent() && stems.stream().anyMatch(section.toLowerCase(Locale.ROOT)::contains)) {
                    warnings.add(new Warning(
                            release.source(),
                            note.line(),
                            Warning.Rule.USAGE,
                            "the gate judges entries, and this prose under '" + section + "' is none; read it"));
                }
            }
        }
        return warnings;
    }

    private static List<Warning> acceptedTwice(ReleaseNotes notes, Filter filter) {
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
            trips.addAll(urgentNotes(release, gate));
            for (Entry entry : release.entries()) {
                List<String> reasons = gate.failOn().stream()
                        .flatMap(word -> reasons(word, entry).stream())
                        .distinct()
                        .toList();
                if (!reasons.isEmpty() && !entry.accepted()) {
                    trips.add(new Trip(release, entry.line(), entry.text(), entry.prs(), reasons));
                }
            }
        }
        return trips;
    }

    private static List<Trip> urgentNotes(Release release, Gate gate) {
        boolean watched = gate.failOn().contains("breaking")
                || gate.failOn().contains("risky")
                || gate.failOn().contains("any");
        return release.notes().stream()
                .filter(note -> watched && note.urgent())
                .map(note -> new Trip(release, note.line(), note.text(), List.of(), List.of("urgent note")))
                .toList();
    }

    private static List<String> reasons(String word, Entry entry) {
        List<String> dangers = new ArrayList<>(entry.breaking() ? List.of("breaking") : List.of());
        entry.risks().forEach(risk -> dangers.add(risk.id()));
        return switch (word) {
            case "any" -> List.of(entry.kind().id());
            case "risky" -> dangers;
            default -> dangers.contains(word) || entry.kind().id().equals(word) ? List.of(word) : List.of();
        };
    }
}
