package dev.relnotes.review;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Version;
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
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Marks as accepted what a baseline has. Each of its items vouches for one thing, so the same words in a new release are new. */
public final class BaselineMarks {
    private record Match(Function<Reviewed, String> key, BiPredicate<Reviewed, Object> allowed) {}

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
        List<Match> matches = List.of(
                new Match(item -> item.id() + "\n" + number(item), (item, thing) -> true),
                new Match(item -> words(item) + "\n" + number(item), (item, thing) -> true),
                // An id covers the PR's number, so with one it is the same change in any release.
                new Match(
                        Reviewed::id,
                        (item, thing) -> number(item).isEmpty()
                                || thing instanceof Entry entry && !entry.prs().isEmpty()),
                new Match(BaselineMarks::words, (item, thing) -> number(item).isEmpty()));
        for (Match match : matches) {
            Map<String, Deque<Reviewed>> waiting = unused.stream()
                    .collect(Collectors.groupingBy(
                            match.key, LinkedHashMap::new, Collectors.toCollection(ArrayDeque::new)));
            for (Object thing : inOrder) {
                Reviewed own = open.get(thing);
                Deque<Reviewed> same = own == null ? null : waiting.get(match.key.apply(own));
                Reviewed voucher = same == null
                        ? null
                        : same.stream()
                                .filter(item -> match.allowed.test(item, thing))
                                .findFirst()
                                .orElse(null);
                if (same != null && voucher != null) {
                    same.remove(voucher);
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

    /** What a release shares with its pre-releases. It is empty for "Unreleased", which may become any version. */
    private static String number(Reviewed item) {
        Version version = Version.parse(item.version());
        if (version == null || version.equals(Version.UNRELEASED)) {
            return version == null ? item.version() : "";
        }
        return IntStream.range(0, Math.max(3, version.size()))
                .mapToObj(version::number)
                .toList()
                .toString();
    }

    private static String words(Reviewed item) {
        return item.text()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\d]++", " ")
                .strip();
    }
}
