package dev.relnotes.diff;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The distinct changes of some releases, indexed so that an entry finds its repeat without a comparison of all pairs.
 * The entries of one release never pair with the same change.
 */
public final class ChangeIndex {
    /** What two entries must share. Each list goes from the surest match to the weakest. */
    enum Match {
        PR_AND_TEXT,
        PR_AND_KIND,
        TEXT;

        static final List<Match> REPEAT = List.of(PR_AND_TEXT, PR_AND_KIND);
        static final List<Match> BACKPORT = List.of(PR_AND_TEXT, PR_AND_KIND, TEXT);
    }

    /** One change, in its latest wording. */
    static final class Change {
        final Release release;
        final Entry entry;
        /** The entries of the user's own lineage that say the same. */
        final List<Entry> had = new ArrayList<>(0);

        private int pairedIn;

        Change(Release release, Entry entry) {
            this.release = release;
            this.entry = entry;
        }
    }

    /** The changes that share a key. Each can be taken once in a round, which is the pairing of one release. */
    private static final class Bucket {
        private static final int MAX_REFUSALS = 64;

        final List<Change> changes = new ArrayList<>(1);
        private int round;

        /** All before this are taken in this round. Skipping them keeps a release of equal entries linear. */
        private int firstFree;

        @Nullable
        Change take(int currentRound, Predicate<Change> fits) {
            if (round != currentRound) {
                round = currentRound;
                firstFree = 0;
            }
            while (firstFree < changes.size() && changes.get(firstFree).pairedIn == round) {
                firstFree++;
            }
            for (Change change : changes.subList(firstFree, Math.min(changes.size(), firstFree + MAX_REFUSALS))) {
                if (change.pairedIn != round && fits.test(change)) {
                    change.pairedIn = round;
                    return change;
                }
            }
            return null;
        }
    }

    /** In a key, in the place of the components. */
    private static final String ANY = "\0";

    private final List<Change> changes = new ArrayList<>();
    private final Map<String, Bucket> index = new HashMap<>();
    private int round;

    List<Change> changes() {
        return changes;
    }

    /** The changes of releases that come newest first, with what the older ones repeat folded into the newer. */
    static ChangeIndex of(List<Release> releases) {
        ChangeIndex index = new ChangeIndex();
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            boolean prerelease = version != null && version.prerelease();
            index.add(
                    release,
                    prerelease ? Match.BACKPORT : Match.REPEAT,
                    (change, entry) -> covers(change.entry, entry)
                            && (sharePr(change.entry, entry) || isFinalOf(change, release, entry)));
        }
        return index;
    }

    private static boolean sharePr(Entry left, Entry right) {
        return !Collections.disjoint(new HashSet<>(numbers(left)), numbers(right));
    }

    /** With no PR to go by, the same words are one change only in a pre-release and what follows it under the same number. */
    private static boolean isFinalOf(Change change, Release prerelease, Entry entry) {
        Version later = Version.parse(change.release.version());
        Version earlier = Version.parse(prerelease.version());
        return entry.prs().isEmpty()
                && change.entry.prs().isEmpty()
                && later != null
                && earlier != null
                && later.sameMinor(earlier)
                && later.number(2) == earlier.number(2);
    }

    /** Whether one entry may stand for another: nothing that needs attention would go unsaid. In doubt, both are kept. */
    static boolean covers(Entry kept, Entry dropped) {
        if (!dropped.needsAttention()) {
            return true;
        }
        boolean keepsMarks = (kept.breaking() || !dropped.breaking())
                && (kept.security() || !dropped.security())
                && new HashSet<>(kept.advisories()).containsAll(dropped.advisories());
        boolean keepsRisks =
                kept.risks().containsAll(dropped.risks()) && new HashSet<>(numbers(kept)).containsAll(numbers(dropped));
        return keepsMarks
                && (SameText.key(kept.text()).equals(SameText.key(dropped.text()))
                        || keepsRisks && SameText.mostly(kept.text(), dropped.text()));
    }

    /** Notes on each change what a release of the user's own lineage has of it. */
    void noteHad(Release release, List<Match> matches) {
        List<@Nullable Change> pairs = pair(release, matches);
        for (int i = 0; i < pairs.size(); i++) {
            Change change = pairs.get(i);
            if (change != null) {
                change.had.add(release.entries().get(i));
            }
        }
    }

    /** Adds another copy of the same release. */
    void addRepeat(Release release) {
        add(
                release,
                List.of(Match.TEXT),
                (change, entry) -> change.entry.breaking() == entry.breaking()
                        && change.entry.security() == entry.security()
                        && numbers(change.entry).equals(numbers(entry)));
    }

    public static List<Integer> numbers(Entry entry) {
        return entry.prs().stream().map(Ref::number).toList();
    }

    private void add(Release release, List<Match> matches, BiPredicate<Change, Entry> allowed) {
        List<String> texts = texts(release);
        List<@Nullable Change> pairs = pair(release.entries(), texts, matches, allowed);
        for (int i = 0; i < pairs.size(); i++) {
            Entry entry = release.entries().get(i);
            Change change = pairs.get(i);
            if (change == null) {
                change = new Change(release, entry);
                changes.add(change);
            }
            // A change is known by each of its wordings.
            for (Match match : Match.values()) {
                for (String key : keys(match, entry, texts.get(i))) {
                    file(key + components(entry), change);
                    file(key + ANY, change);
                }
            }
        }
    }

    private void file(String key, Change change) {
        List<Change> filed = index.computeIfAbsent(key, unused -> new Bucket()).changes;
        if (filed.isEmpty() || filed.get(filed.size() - 1) != change) {
            filed.add(change);
        }
    }

    /** For each entry of a release, the change that it repeats, or null. */
    List<@Nullable Change> pair(Release release, List<Match> matches) {
        return pair(release.entries(), texts(release), matches, (change, entry) -> true);
    }

    private static List<String> texts(Release release) {
        return release.entries().stream()
                .map(entry -> SameText.key(entry.text()))
                .toList();
    }

    private List<@Nullable Change> pair(
            List<Entry> entries, List<String> texts, List<Match> matches, BiPredicate<Change, Entry> allowed) {
        round++;
        List<@Nullable Change> pairs = new ArrayList<>(Collections.nCopies(entries.size(), null));
        for (Match match : changes.isEmpty() ? List.<Match>of() : matches) {
            for (boolean loosely : new boolean[] {false, true}) {
                for (int i = 0; i < entries.size(); i++) {
                    if (pairs.get(i) == null) {
                        pairs.set(i, take(match, loosely, entries.get(i), texts.get(i), allowed));
                    }
                }
            }
        }
        return pairs;
    }

    private @Nullable Change take(
            Match match, boolean loosely, Entry entry, String text, BiPredicate<Change, Entry> allowed) {
        String components = loosely ? looseComponents(match, entry) : components(entry);
        Predicate<Change> fits =
                change -> allowed.test(change, entry) && (match == Match.TEXT || !inOtherRepos(change.entry, entry));
        for (String key : keys(match, entry, text)) {
            Bucket bucket = index.get(key + components);
            Change change = bucket == null ? null : bucket.take(round, fits);
            if (change != null) {
                return change;
            }
        }
        return null;
    }

    /** Components agree when either side names none; with the same PR and text they need not agree at all. */
    private static String looseComponents(Match match, Entry entry) {
        return entry.components().isEmpty() || match == Match.PR_AND_TEXT ? ANY : "";
    }

    /** The same number in two repositories is two pull requests. */
    private static boolean inOtherRepos(Entry left, Entry right) {
        Map<Integer, List<Ref>> byNumber = left.prs().stream().collect(Collectors.groupingBy(Ref::number));
        List<Ref> shared = right.prs().stream()
                .filter(pr -> byNumber.containsKey(pr.number()))
                .toList();
        return !shared.isEmpty()
                && shared.stream()
                        .noneMatch(pr -> byNumber.getOrDefault(pr.number(), List.of()).stream()
                                .anyMatch(pr::sameAs));
    }

    private static List<String> keys(Match match, Entry entry, String text) {
        if (match == Match.TEXT) {
            return List.of("t" + text + "\n");
        }
        List<String> keys = new ArrayList<>(entry.prs().size());
        for (Ref pr : entry.prs()) {
            // The text's hash keeps the keys of an entry with many PRs short; the length makes a collision unlikelier
            // still.
            keys.add(pr.number()
                    + (match == Match.PR_AND_TEXT
                            ? "t" + text.hashCode() + "/" + text.length()
                            : "k" + entry.kind().id())
                    + "\n");
        }
        return keys;
    }

    public static String components(Entry entry) {
        if (entry.components().size() < 2) {
            return entry.components().isEmpty() ? "" : entry.components().get(0).toLowerCase(Locale.ROOT);
        }
        return entry.components().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
