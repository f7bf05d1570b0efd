package dev.relnotes.diff;

import dev.relnotes.diff.ChangeIndex.Change;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.release.Series;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what an upgrade brings: the changes in the releases that the new version is built on and the old version is
 * not.
 */
public final class Upgrade {
    /**
     * The words that start the notice about a downgrade. Later code recognises a downgrade by this notice, because
     * comparing versions is not enough: 3.1.4-r1 may come after 3.1.4.
     */
    static final String DOWNGRADE = "this is a downgrade";

    private final UpgradeRange range;
    private final List<String> notices;
    private final List<Warning> warnings;
    private final Direction direction;

    private enum Direction {
        UP,
        DOWN
    }

    private Upgrade(UpgradeRange range, Direction direction, List<String> notices, List<Warning> warnings) {
        this.range = range;
        this.direction = direction;
        this.notices = notices;
        this.warnings = warnings;
    }

    /**
     * Works out the upgrade between two versions or tags. If {@code toName} is null, the upgrade goes to the latest
     * stable release. If {@code toName} is the lower version, this is a downgrade, and the diff lists the changes that
     * the user gives up.
     */
    public static Upgrade between(List<Release> releases, String fromName, @Nullable String toName) {
        List<Warning> warnings = new ArrayList<>();
        List<String> names =
                Stream.of(fromName, toName).filter(Objects::nonNull).toList();
        History history = new History(Products.one(releases, names, warnings));
        warnings.addAll(history.warnings());
        VersionLookup lookup = new VersionLookup(history);
        if (toName != null && lookup.isDowngrade(fromName, toName)) {
            return of(history, lookup.from(toName), lookup.to(fromName), Direction.DOWN, warnings);
        }
        VersionLookup.Found from = lookup.from(fromName);
        VersionLookup.Found to = toName == null ? lookup.latest(from.version()) : lookup.to(toName);
        if (from.version().compareTo(to.version()) > 0) {
            String advice = toName == null ? ", the latest stable release; name the target with --to" : "";
            throw new RelnotesException(from.version() + " is above " + to.version() + advice);
        }
        if (from.version().equals(to.version())
                && toName != null
                && !Objects.equals(Series.start(fromName), Series.start(toName))
                && from.version().size() == 2
                && !history.isGuide()) {
            throw new RelnotesException(
                    "the notes have one section, " + from.version() + ", for both " + fromName + " and " + toName
                            + ", and so cannot tell what lies between; read it with `relnotes parse --release "
                            + from.version() + "`");
        }
        return of(history, from, to, Direction.UP, warnings);
    }

    private static Upgrade of(
            History history,
            VersionLookup.Found lower,
            VersionLookup.Found upper,
            Direction direction,
            List<Warning> warnings) {
        List<String> notices = Stream.of(lower.notice(), upper.notice())
                .filter(Objects::nonNull)
                .toList();
        return new Upgrade(UpgradeRange.of(history, lower.version(), upper.version()), direction, notices, warnings);
    }

    /**
     * Returns the releases between the upgrade's two versions. The range runs from the lower version to the higher,
     * even in a downgrade.
     */
    public UpgradeRange range() {
        return range;
    }

    /** The warnings that came up while the releases in the range were chosen. */
    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    /**
     * Whether the releases fetched so far cover the whole upgrade, so that no further pages of releases need be
     * requested from GitHub or GitLab.
     */
    public boolean isClosed() {
        return notices.isEmpty() && range.isClosed();
    }

    /** The versions whose notes the diff is made from. */
    public Set<Version> versionsRead() {
        return Stream.concat(range.ahead().stream(), range.branch().stream()).collect(Collectors.toSet());
    }

    public Version from() {
        return range.from();
    }

    /**
     * Builds the list of what the upgrade changes. {@code cutSources} names the inputs whose text is known to be
     * truncated, and a release from one of them is reported as having incomplete notes.
     */
    public ProjectDiff diff(Set<String> cutSources) {
        List<Release> ahead = range.releases(range.ahead());
        ChangeIndex brought = ChangeIndex.of(ahead);
        Reverts reverts = new Reverts();
        for (Release release : range.releases(range.branch())) {
            brought.noteHad(reverts.without(release), ChangeIndex.Match.BACKPORT);
        }
        for (Release release : range.releases(range.shared())) {
            brought.noteHad(reverts.without(release), ChangeIndex.Match.REPEAT);
        }
        KnownAdvisories known = new KnownAdvisories(range);
        Set<Change> backported = known.backportedAmong(brought.changes());
        IdentityHashMap<Release, List<Entry>> entries = new IdentityHashMap<>();
        List<Row> alreadyHad = new ArrayList<>();
        for (Change change : brought.changes()) {
            if (isHad(change) || backported.contains(change)) {
                alreadyHad.add(change.release.row(change.entry));
            } else {
                entries.computeIfAbsent(change.release, release -> new ArrayList<>())
                        .add(change.entry);
            }
        }
        List<Release> inRange = ahead.stream()
                .map(release -> release.withContent(entries.getOrDefault(release, List.of()), release.notes()))
                .filter(release -> !release.isEmpty())
                .toList();
        alreadyHad.addAll(known.fixesOfThoseNamedIn(inRange));
        Optional<Release> target = Optional.ofNullable(range.history().atOrAbove(range.to()));
        Losses losses = Losses.of(range);
        Diff diff = new Diff(
                target.map(Release::project).orElse(null),
                range.from().toString(),
                range.to().toString(),
                range.gaps(cutSources),
                alreadyHad,
                losses.rows(),
                false,
                null,
                range.skipped(),
                losses.lossless(),
                notices);
        return new ProjectDiff(inRange, direction == Direction.UP ? diff : reversed(diff));
    }

    /**
     * Turns an upgrade's diff into that of the opposite downgrade. The listed changes are kept, so that a check which
     * fails on breaking changes also sees those that the downgrade undoes.
     */
    private static Diff reversed(Diff upgrade) {
        List<String> notices = new ArrayList<>(upgrade.notices());
        notices.add(0, DOWNGRADE + ": the changes listed are those that going back to " + upgrade.from() + " gives up");
        if (!upgrade.onlyInFrom().isEmpty()) {
            notices.add(
                    1,
                    upgrade.from() + " also has changes of its own, which the diff from it to " + upgrade.to()
                            + " lists as 'may be lost'");
        }
        return upgrade.toBuilder()
                .from(upgrade.to())
                .to(upgrade.from())
                .alreadyHad(List.of())
                .onlyInFrom(List.of())
                .lossless(null)
                .notices(notices)
                .build();
    }

    /**
     * Whether the user's current version already has a change. If the change lists several pull requests, that version
     * must have each of them, or a backport of it.
     */
    private static boolean isHad(Change change) {
        Set<Integer> own = new HashSet<>(SameText.numbersOf(change.entry));
        Set<Integer> had = new HashSet<>();
        boolean covered = false;
        for (Entry entry : change.had) {
            List<Integer> numbers = SameText.numbersOf(entry);
            boolean backport = numbers.stream().noneMatch(own::contains);
            numbers.stream().filter(number -> backport || own.contains(number)).forEach(had::add);
            covered |= ChangeIndex.covers(entry, change.entry);
        }
        return covered && (own.size() <= 1 || had.size() >= own.size());
    }
}
