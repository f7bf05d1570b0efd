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
 * Collects the changes of several releases without duplicates, so that a fix listed in both 1.3.0-rc.1 and 1.3.0 is one
 * change. Changes are indexed by pull request and by text, so that finding a duplicate does not compare all pairs. Two
 * entries of one release are never taken for the same change.
 */
final class ChangeIndex {
    /**
     * The ways in which entries of two releases can be recognised as the same change. A backport has a pull request of
     * its own, so it can only be matched by its text.
     */
    enum Match {
        PR_AND_TEXT,
        PR_AND_KIND,
        TEXT;

        static final List<Match> REPEAT = List.of(PR_AND_TEXT, PR_AND_KIND);
        static final List<Match> BACKPORT = List.of(PR_AND_TEXT, PR_AND_KIND, TEXT);
    }

    /**
     * One change that several releases may list, with the newest of those releases and the entry that describes the
     * change there.
     */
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

    /**
     * The changes that share one look-up key, such as a pull request's number. While one release's entries are being
     * matched, which is called a round, each change can be matched only once.
     */
    private static final class Bucket {
        private static final int MAX_REFUSALS = 64;

        final List<Change> changes = new ArrayList<>(1);
        private int round;

        /**
         * All changes before this index are already matched to an entry of the current release. Skipping them keeps the
         * time linear when many entries are identical.
         */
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

    /**
     * A wildcard that replaces the component names in a change's look-up key, so that the change is found whatever its
     * components are.
     */
    private static final String ANY = "\0";

    private final List<Change> changes = new ArrayList<>();
    private final Map<String, Bucket> index = new HashMap<>();
    private final Bucket nothing = new Bucket();
    private int round;

    List<Change> changes() {
        return changes;
    }

    /**
     * Collects the changes of releases, which must be given newest first. An entry of an older release that repeats one
     * of a newer release counts as the same change.
     */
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

    /**
     * Whether two entries with no pull request may be merged as one change. They may only if their releases have the
     * same three version numbers, as 1.3.0-rc.1 and 1.3.0 have.
     */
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
     * Whether the duplicate entry {@code dropped} can be left out in favour of {@code kept} without losing a breaking
     * or security flag, a risk or an advisory's id.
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

    /**
     * Takes a release that the user already has, and records on each of the upgrade's changes the entry, if any, in
     * which that release lists the same change.
     */
    void noteHad(Release release, List<Match> matches) {
        List<@Nullable Change> pairs = pair(release, matches);
        for (int i = 0; i < pairs.size(); i++) {
            Change change = pairs.get(i);
            if (change != null) {
                change.had.add(release.entries().get(i));
            }
        }
    }

    /**
     * Adds another copy of a release, such as its GitHub page after its changelog section. An entry that both copies
     * have is kept once.
     */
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
            // When two differently worded entries are one change, the change is indexed under both wordings, since an
            // older release may repeat either.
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

    /**
     * Returns, for each entry of a release, the already collected change that it duplicates, or null if it duplicates
     * none.
     */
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

    /**
     * Returns the components to use in a second, looser search for an entry's duplicate. Any components will do if the
     * entry names none, or if pull request and text both match. Otherwise the duplicate must name no component.
     */
    private static String looseComponents(Match match, Entry entry) {
        return entry.components().isEmpty() || match == Match.PR_AND_TEXT ? ANY : "";
    }

    /**
     * Whether two entries share pull request numbers only by chance, because each shared number is in a different
     * repository for each entry.
     */
    private static boolean inOtherRepos(Entry left, Entry right) {
        Map<Integer, List<Ref>> byNumber = left.prs().stream().collect(Collectors.groupingBy(Ref::number));
        Predicate<Ref> shared =
                pr -> byNumber.getOrDefault(pr.number(), List.of()).stream().anyMatch(pr::sameAs);
        return sharePr(left, right) && right.prs().stream().noneMatch(shared);
    }

    private static List<String> keys(Match match, Entry entry, String text) {
        // The look-up key for each of an entry's pull requests holds only the hash and length of its text, since an
        // entry with many pull requests would otherwise repeat its whole text many times.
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
