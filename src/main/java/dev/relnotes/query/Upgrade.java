package dev.relnotes.query;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.query.ChangeIndex.Change;
import dev.relnotes.query.Lineage.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What moving from one version to another brings: what the new one's lineage has and the old one's has not. */
public final class Upgrade {
    private final History history;
    private final Version from;
    private final Version to;
    private final List<Warning> warnings;

    /** In the new version's lineage alone, in the old one's alone, and in both; each newest first. */
    private final List<Step> ahead = new ArrayList<>();

    private final List<Step> branch = new ArrayList<>();
    private final List<Step> shared = new ArrayList<>();

    private Upgrade(History history, Version from, Version to, List<Warning> warnings) {
        this.history = history;
        this.from = from;
        this.to = to;
        this.warnings = warnings;
    }

    /** @param toName null for the latest stable release */
    public static Upgrade between(List<Release> releases, String fromName, @Nullable String toName) {
        List<Warning> warnings = new ArrayList<>();
        List<String> names = toName == null ? List.of(fromName) : List.of(fromName, toName);
        History history = History.of(Products.one(releases, names, warnings));
        warnings.addAll(history.warnings());
        Version from = history.resolve(fromName, true);
        Version to = toName == null ? history.latest() : history.resolve(toName, false);
        if (from.compareTo(to) > 0) {
            throw new RelnotesException(from + " is above " + to
                    + (toName == null
                            ? ", the latest stable release; name the target with --to"
                            : "; swap --from and --to to see what a downgrade loses"));
        }
        Upgrade upgrade = new Upgrade(history, from, to, warnings);
        upgrade.followLineages();
        return upgrade;
    }

    private void followLineages() {
        Lineage lineage = new Lineage(history, from);
        List<Step> old = lineage.of(from);
        Set<Version> had = old.stream().map(Step::version).collect(Collectors.toCollection(TreeSet::new));
        for (Step step : lineage.of(to)) {
            (had.remove(step.version()) ? shared : ahead).add(step);
        }
        old.stream().filter(step -> had.contains(step.version())).forEach(branch::add);
        lineage.outOfOrder()
                .forEach((skipped, later) -> warnings.add(Warning.usage("left out " + skipped
                        + ", which is dated after " + later + " and so is taken for a branch; check both dates")));
    }

    /** What came up while the range and its diff were worked out. */
    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    /** Whether no release that is not in the input could change the answer: both lineages meet, by certain steps. */
    public boolean isClosed() {
        return !shared.isEmpty()
                && Stream.concat(ahead.stream(), branch.stream()).allMatch(step -> step.stated() || isNextPatch(step))
                && history.get(shared.get(0).version()) != null;
    }

    private static boolean isNextPatch(Step step) {
        Version parent = step.parent();
        return parent != null
                && step.missing() == null
                && parent.sameMinor(step.version())
                && step.version().number(2) == parent.number(2) + 1
                && !parent.prerelease()
                && !step.version().prerelease();
    }

    /** The releases whose notes the answer rests on. */
    public List<Release> releasesRead() {
        return releases(Stream.concat(ahead.stream(), branch.stream()).toList());
    }

    /** @param cutSources the sources whose text is known to be cut short; their releases are gaps too */
    public ReleaseNotes diff(Set<String> cutSources) {
        ChangeIndex brought = pool(ahead);
        Set<Entry> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Release release : releases(branch)) {
            kept.addAll(match(brought, release, ChangeIndex.Match.BACKPORT));
        }
        for (Release release : releases(shared)) {
            match(brought, release, ChangeIndex.Match.REPEAT);
        }
        Map<Release, List<Entry>> entries = new IdentityHashMap<>();
        List<Row> alreadyHad = new ArrayList<>();
        for (Change change : brought.changes()) {
            if (isHad(change)) {
                alreadyHad.add(change.release.row(change.entry));
            } else {
                entries.computeIfAbsent(change.release, release -> new ArrayList<>())
                        .add(change.entry);
            }
        }
        List<Release> inRange = releases(ahead).stream()
                .map(release -> release.withContent(entries.getOrDefault(release, List.of()), release.notes()))
                .filter(release -> !release.isEmpty())
                .toList();
        String project = Objects.requireNonNull(history.get(to)).project();
        return new ReleaseNotes(
                inRange,
                List.of(new Diff(
                        project,
                        from.toString(),
                        to.toString(),
                        gaps(project, cutSources),
                        alreadyHad,
                        lost(kept),
                        false,
                        null)));
    }

    private ChangeIndex pool(List<Step> steps) {
        ChangeIndex pool = new ChangeIndex();
        releases(steps).forEach(pool::addOlder);
        return pool;
    }

    /** Notes on each change what the release has of it, and returns the release's entries that found one. */
    private static List<Entry> match(ChangeIndex pool, Release release, List<ChangeIndex.Match> matches) {
        List<@Nullable Change> pairs = pool.pair(release, matches);
        List<Entry> matched = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            Change change = pairs.get(i);
            if (change != null) {
                change.had.add(release.entries().get(i));
                matched.add(release.entries().get(i));
            }
        }
        return matched;
    }

    /** All of a change's PRs must be had, under their own numbers or as backports. */
    private static boolean isHad(Change change) {
        Set<Integer> own = new HashSet<>(ChangeIndex.numbers(change.entry));
        Set<Integer> had = new HashSet<>();
        boolean covered = false;
        for (Entry entry : change.had) {
            List<Integer> numbers = ChangeIndex.numbers(entry);
            boolean backport = numbers.stream().noneMatch(own::contains);
            numbers.stream().filter(number -> backport || own.contains(number)).forEach(had::add);
            covered |= ChangeIndex.covers(entry, change.entry);
        }
        return covered && (own.size() <= 1 || had.size() >= own.size());
    }

    private List<Row> lost(Set<Entry> kept) {
        ChangeIndex own = pool(branch);
        for (Release release : branch.isEmpty() ? List.<Release>of() : releases(shared)) {
            match(own, release, ChangeIndex.Match.REPEAT);
        }
        return own.changes().stream()
                .filter(change -> change.had.isEmpty() && !kept.contains(change.entry))
                .map(change -> change.release.row(change.entry))
                .toList();
    }

    private List<Gap> gaps(@Nullable String project, Set<String> cutSources) {
        List<Gap> gaps = new ArrayList<>();
        for (Step step : ahead) {
            Release release = history.get(step.version());
            if (step.missing() != null) {
                gaps.add(step.missing());
            } else if (release != null && cutSources.contains(release.source())) {
                gaps.add(new Gap(
                        Objects.requireNonNullElse(step.parent(), from).toString(),
                        step.version().toString()));
            }
        }
        for (Gap gap : gaps) {
            warnings.add(Warning.usage("the input has no notes" + (project == null ? "" : " of " + project)
                    + " for the range " + gap.from() + " to " + gap.to() + ", so the diff is incomplete"));
        }
        return gaps;
    }

    private List<Release> releases(List<Step> steps) {
        return steps.stream()
                .map(step -> history.get(step.version()))
                .filter(Objects::nonNull)
                .toList();
    }
}
