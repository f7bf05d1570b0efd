package dev.relnotes.review;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.review.Baseline.Reviewed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Marks as accepted what a baseline has. Each of its items vouches for one thing, so the same words in a new release are new. */
public final class BaselineMarks {
    private BaselineMarks() {}

    /** @param notes one project's diff */
    public static ReleaseNotes apply(Baseline baseline, ReleaseNotes notes) {
        Diff diff = notes.diffs().get(0);
        Map<Object, Reviewed> open = new IdentityHashMap<>();
        List<Object> inOrder = new ArrayList<>(diff.gaps());
        diff.gaps().forEach(gap -> open.put(gap, Reviewed.of(diff.project(), gap)));
        for (Release release : notes.releases()) {
            inOrder.addAll(release.items());
            release.items().forEach(item -> open.put(item, Reviewed.of(diff.project(), release.version(), item)));
        }
        Collections.reverse(inOrder);
        List<Reviewed> unused = baseline.items().stream()
                .filter(item -> item.project().isEmpty()
                        || diff.project() == null
                        || item.project().equalsIgnoreCase(diff.project()))
                .toList();
        // By words too, so that a later relnotes, which may work out other ids, reopens nothing.
        List<Function<Reviewed, String>> keys = List.of(
                item -> item.id() + item.version(),
                item -> words(item) + "\n" + item.version(),
                Reviewed::id,
                BaselineMarks::words);
        for (Function<Reviewed, String> key : keys) {
            Map<String, Deque<Reviewed>> waiting = unused.stream()
                    .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toCollection(ArrayDeque::new)));
            for (Object thing : inOrder) {
                Reviewed own = open.get(thing);
                Deque<Reviewed> same = own == null ? null : waiting.get(key.apply(own));
                if (same != null && same.poll() != null) {
                    open.remove(thing);
                }
            }
            unused = waiting.values().stream().flatMap(Deque::stream).toList();
        }
        List<Release> releases = notes.releases().stream()
                .map(release -> release.withContent(
                        release.entries().stream()
                                .map(entry -> open.containsKey(entry)
                                        ? entry
                                        : entry.toBuilder().accepted(true).build())
                                .toList(),
                        release.notes().stream()
                                .map(note -> open.containsKey(note) ? note : note.reviewed(note.hits(), true))
                                .toList()))
                .toList();
        return new ReleaseNotes(
                releases,
                List.of(diff.withGaps(diff.gaps().stream()
                        .map(gap -> open.containsKey(gap) ? gap : gap.withAccepted(true))
                        .toList())));
    }

    private static String words(Reviewed item) {
        return item.text()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\d]++", " ")
                .strip();
    }
}
