package dev.relnotes.diff;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two inputs, such as a changelog before and after a pull request. */
public final class InputComparison {
    private InputComparison() {}

    /**
     * Compares the releases of an old and a new changelog. New and reworded entries become the diff's releases, and
     * removed entries and old wordings go into its {@code onlyInFrom} list.
     */
    public static ProjectDiff compare(List<Release> before, List<Release> after, List<Warning> warnings) {
        warnOfLostNotes(before, after, warnings);
        List<Row> oldRows = ReleaseNotes.of(before).rows();
        List<Row> newRows = ReleaseNotes.of(after).rows();
        Set<Row> paired = Collections.newSetFromMap(new IdentityHashMap<>());
        pair(oldRows, newRows, paired, row -> version(row.version()) + key(row.entry()));
        // An entry does not count as new if it only moved from "Unreleased" to a version, or if the old changelog has
        // it and the new one lists it under no version.
        List<Row> pending =
                oldRows.stream().filter(row -> isPending(row.version())).toList();
        List<Row> unversioned =
                newRows.stream().filter(row -> row.version() == null).toList();
        pair(pending, newRows, paired, row -> key(row.entry()));
        pair(oldRows, unversioned, paired, row -> key(row.entry()));

        Set<String> oldNotes = new HashSet<>();
        before.forEach(release -> release.notes()
                .forEach(note ->
                        oldNotes.add((isPending(release.version()) ? "" : version(release.version())) + key(note))));
        List<Release> changed = new ArrayList<>();
        Iterator<Row> rows = newRows.iterator();
        for (Release release : after) {
            List<Entry> entries = new ArrayList<>();
            for (Entry entry : release.entries()) {
                if (!paired.contains(rows.next())) {
                    entries.add(entry);
                }
            }
            List<Note> notes = release.notes().stream()
                    .filter(note ->
                            !oldNotes.contains(key(note)) && !oldNotes.contains(version(release.version()) + key(note)))
                    .toList();
            if (!entries.isEmpty() || !notes.isEmpty()) {
                changed.add(release.withContent(entries, notes));
            }
        }
        String project = Stream.concat(after.stream(), before.stream())
                .map(Release::project)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        List<Row> gone = oldRows.stream().filter(row -> !paired.contains(row)).toList();
        return new ProjectDiff(changed, new Diff(project, null, null, List.of(), List.of(), gone, false, null));
    }

    /**
     * Warns of each urgent upgrade note that the old changelog has and the new one lacks. The diff itself lists only
     * removed entries, and not removed notes.
     */
    private static void warnOfLostNotes(List<Release> before, List<Release> after, List<Warning> warnings) {
        Set<String> kept = after.stream()
                .flatMap(release -> release.notes().stream())
                .map(InputComparison::key)
                .collect(Collectors.toSet());
        for (Release release : before) {
            release.notes().stream()
                    .filter(note -> note.urgent() && !kept.contains(key(note)))
                    .forEach(note -> warnings.add(new Warning(
                            release.source(),
                            note.line(),
                            Warning.Rule.USAGE,
                            "this upgrade note is gone or reworded: " + note.text())));
        }
    }

    /**
     * Matches entries of the old and the new changelog that have the same key, one to one, and adds both to the set
     * {@code paired}.
     */
    private static void pair(List<Row> oldRows, List<Row> newRows, Set<Row> paired, Function<Row, String> key) {
        Map<String, Deque<Row>> waiting = oldRows.stream()
                .filter(row -> !paired.contains(row))
                .collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayDeque::new)));
        for (Row row : newRows) {
            Deque<Row> same = paired.contains(row) ? null : waiting.get(key.apply(row));
            if (same != null && !same.isEmpty()) {
                paired.add(same.remove());
                paired.add(row);
            }
        }
    }

    private static boolean isPending(@Nullable String version) {
        return version == null || Version.UNRELEASED.equals(Version.parse(version));
    }

    private static String version(@Nullable String version) {
        return Objects.requireNonNullElse(version, "").replaceFirst("^v", "");
    }

    private static String key(Entry entry) {
        return "\n" + entry.kind() + entry.breaking() + SameText.componentsOf(entry) + SameText.numbersOf(entry)
                + SameText.key(entry.text() + " " + String.join(" ", entry.details()));
    }

    private static String key(Note note) {
        return "\n" + note.urgent() + SameText.key(note.text());
    }
}
