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
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The distinct changes of some releases. A fix that is listed in both 1.3.0-rc.1 and 1.3.0 is one change. They are
 * indexed by PR number and by text, so that finding an entry's repeat does not compare all pairs. Two entries of one
 * release are never taken for the same change.
 */
final class ChangeIndex {
    /** What two entries must share to be the same change. A backport has a new PR, so its text alone must do. */
    enum Match {
        PR_AND_TEXT,
        PR_AND_KIND,
        TEXT;

        static final List<Match> REPEAT = List.of(PR_AND_TEXT, PR_AND_KIND);
        static final List<Match> BACKPORT = List.of(PR_AND_TEXT, PR_AND_KIND, TEXT);
    }

    /** One change, with the newest release that lists it and the entry that it has there. */
    static final class Change {
        final Release release;
        final Entry entry;
        /** The entries that list this same change in releases that the user already has. */
        final List<Entry> had = new ArrayList<>(0);

        private int pairedIn;

        Change(Release release, Entry entry) {
            this.release = release;
            this.entry = entry;
        }
    }

    /** The changes filed under one key. A round is one call of {@code pair}, and takes each change at most once. */
    private static final class Bucket {
        private static final int MAX_REFUSALS = 64;

        final List<Change> changes = new ArrayList<>(1);
        private int round;

        /** The changes before this index are taken in this round. Skipping them keeps many equal entries linear. */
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

    /** Stands for the components in a key that matches whatever components an entry has. */
    private static final String ANY = "\0";

    private final List<Change> changes = new ArrayList<>();
    private final Map<String, Bucket> index = new HashMap<>();
    private final Bucket nothing = new Bucket();
    private int round;

    List<Change> changes() {
        return changes;
    }

    /** Indexes releases that are given newest first. An older entry that repeats a newer one is folded into it. */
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
        return !Collections.disjoint(new HashSet<>(SameText.numbersOf(left)), SameText.numbersOf(right));
    }

    /** Entries with no PR are one change only between a pre-release and its own version, as 1.3.0-rc.1 and 1.3.0. */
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

    /**
     * Whether {@code dropped} can be left out in favour of {@code kept} without losing a mark, a risk or an advisory.
     */
    static boolean covers(Entry kept, Entry dropped) {
        if (!dropped.needsAttention()) {
            return true;
        }
        boolean keepsMarks = (kept.breaking() || !dropped.breaking())
                && (kept.security() || !dropped.security())
                && new HashSet<>(kept.advisories()).containsAll(dropped.advisories());
        boolean keepsRisks = kept.risks().containsAll(dropped.risks())
                && new HashSet<>(SameText.numbersOf(kept)).containsAll(SameText.numbersOf(dropped));
        boolean sameText = SameText.key(kept.text()).equals(SameText.key(dropped.text()));
        return keepsMarks && (sameText || (keepsRisks && SameText.mostly(kept.text(), dropped.text())));
    }

    /** Records, in each change's {@code had}, the entry that repeats it in a release that the user already has. */
    void noteHad(Release release, List<Match> matches) {
        List<@Nullable Change> pairs = pair(release, matches);
        for (int i = 0; i < pairs.size(); i++) {
            Change change = pairs.get(i);
            if (change != null) {
                change.had.add(release.entries().get(i));
            }
        }
    }

    /** Adds the same release as read from another source. Entries that both sources have are kept once. */
    void addRepeat(Release release) {
        add(
                release,
                List.of(Match.TEXT),
                (change, entry) -> change.entry.breaking() == entry.breaking()
                        && change.entry.security() == entry.security()
                        && SameText.numbersOf(change.entry).equals(SameText.numbersOf(entry)));
    }

    private void add(Release release, List<Match> matches, BiPredicate<Change, Entry> allowed) {
        List<@Nullable Change> pairs = pair(release, matches, allowed);
        for (int i = 0; i < pairs.size(); i++) {
            Entry entry = release.entries().get(i);
            Change change = pairs.get(i);
            if (change == null) {
                change = new Change(release, entry);
                changes.add(change);
            }
            String text = SameText.key(entry.text());
            // The change is filed under this entry's wording too, as an older release may repeat either wording.
            for (Match match : Match.values()) {
                for (String key : keys(match, entry, text)) {
                    file(key + SameText.componentsOf(entry), change);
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
        return pair(release, matches, (change, entry) -> true);
    }

    private List<@Nullable Change> pair(Release release, List<Match> matches, BiPredicate<Change, Entry> allowed) {
        round++;
        List<Entry> entries = release.entries();
        List<String> texts =
                entries.stream().map(Entry::text).map(SameText::key).toList();
        List<@Nullable Change> pairs = new ArrayList<>(Collections.nCopies(entries.size(), null));
        for (Match match : matches) {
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
        String components = loosely ? looseComponents(match, entry) : SameText.componentsOf(entry);
        Predicate<Change> fits =
                change -> allowed.test(change, entry) && (match == Match.TEXT || !inOtherRepos(change.entry, entry));
        for (String key : keys(match, entry, text)) {
            Change change = index.getOrDefault(key + components, nothing).take(round, fits);
            if (change != null) {
                return change;
            }
        }
        return null;
    }

    /** The components for a second, looser look-up: any if the entry has none or matches in PR and text, else none. */
    private static String looseComponents(Match match, Entry entry) {
        return entry.components().isEmpty() || match == Match.PR_AND_TEXT ? ANY : "";
    }

    /** Whether the PR numbers that the entries share are all in different repositories, and so are different PRs. */
    private static boolean inOtherRepos(Entry left, Entry right) {
        Map<Integer, List<Ref>> byNumber = left.prs().stream().collect(Collectors.groupingBy(Ref::number));
        Predicate<Ref> shared =
                pr -> byNumber.getOrDefault(pr.number(), List.of()).stream().anyMatch(pr::sameAs);
        return sharePr(left, right) && right.prs().stream().noneMatch(shared);
    }

    private static List<String> keys(Match match, Entry entry, String text) {
        // A hash and a length stand for the text, since an entry with many PRs would repeat it in every key.
        return switch (match) {
            case TEXT -> List.of("t" + text + "\n");
            case PR_AND_TEXT -> forEachPr(entry, "t" + text.hashCode() + "/" + text.length());
            case PR_AND_KIND -> forEachPr(entry, "k" + entry.kind().id());
        };
    }

    private static List<String> forEachPr(Entry entry, String suffix) {
        return entry.prs().stream().map(pr -> pr.number() + suffix + "\n").toList();
    }
}
