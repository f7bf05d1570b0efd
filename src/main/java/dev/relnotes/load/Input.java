package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.Selection;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Doubt;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.http.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What some sources hold. Every release that it hands out has its entries; the others are parsed when needed. */
public final class Input {
    private static final Set<Warning.Rule> DOUBTS =
            Set.of(Warning.Rule.STRUCTURE, Warning.Rule.SYNTAX, Warning.Rule.CUT_SHORT, Warning.Rule.DUPLICATE_VERSION);

    private final Shelf shelf;
    private final ReleaseNotes stored;
    private final List<Supplier<Stream<Warning>>> warnings;
    private final @Nullable String tagPrefix;

    Input(Shelf shelf, ReleaseNotes stored, List<Supplier<Stream<Warning>>> warnings, @Nullable String tagPrefix) {
        this.shelf = shelf;
        this.stored = stored;
        this.warnings = warnings;
        this.tagPrefix = tagPrefix;
    }

    /** Fetches and parses every release of the sources. */
    public static Input whole(List<String> sources, ReadOptions options) {
        Input input = upTo(sources, null, options);
        input.allReleases();
        return input;
    }

    /** Fetches a host's pages of releases until one has this version. For null, it fetches them all. */
    public static Input upTo(List<String> sources, @Nullable String version, ReadOptions options) {
        Predicate<List<Release>> found = soFar -> version != null
                && options.tagPrefix() == null
                && soFar.stream().map(Release::tag).anyMatch(tag -> version.equals(tag) || ("v" + version).equals(tag));
        Network network = new Network(options);
        List<Sources.Opened> opened = sources.stream()
                .map(name -> Sources.open(name, version, network))
                .toList();
        return new InputReader(options, found, found).read(opened);
    }

    Shelf shelf() {
        return shelf;
    }

    /** The diffs in the sources that were relnotes' own stored output. */
    public List<Diff> diffs() {
        return stored.diffs();
    }

    /** The releases that have been parsed so far. Unlike {@link #allReleases}, this costs no time. */
    public List<Release> releasesRead() {
        return shelf.alreadyRead();
    }

    public List<Release> allReleases() {
        return shelf.read(shelf.standIns());
    }

    /** The releases whose tags have the prefix that the options ask for; all of them if there is none. */
    public List<Release> product() {
        return Products.withPrefix(allReleases(), tagPrefix);
    }

    /** The release with this version or tag, once for each source that has it. Null means the latest stable one. */
    public List<Release> select(@Nullable String version, List<Warning> doubts) {
        return shelf.read(standInsFor(version, doubts));
    }

    /** The text of the release that {@link #select} gives, as its authors wrote it. */
    public String textOf(@Nullable String version, List<Warning> doubts) {
        return standInsFor(version, doubts).stream()
                .map(release -> shelf.textOf(release)
                        .orElseThrow(() -> new RelnotesException(
                                "JSON and YAML do not hold a release's own text; use the notes themselves")))
                .collect(Collectors.joining("\n"));
    }

    private List<Release> standInsFor(@Nullable String version, List<Warning> doubts) {
        return Selection.select(Products.withPrefix(shelf.standIns(), tagPrefix), version, doubts);
    }

    public int lineOf(Release release) {
        return shelf.lineOf(release);
    }

    /** The warnings about the sources, and about the releases that have been parsed so far. */
    public List<Warning> warnings() {
        return warnings.stream().flatMap(Supplier::get).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The warnings that the sources may have been misread, which stored output must keep. */
    public List<Doubt> doubts() {
        return placedWarnings().stream()
                .filter(doubt -> DOUBTS.contains(doubt.warning().rule()))
                .toList();
    }

    /** Each warning, with the version of the release in whose text its line lies. */
    List<Doubt> placedWarnings() {
        Map<String, NavigableMap<Integer, Release>> byLine = new HashMap<>();
        for (Release release : shelf.standIns()) {
            byLine.computeIfAbsent(release.source(), source -> new TreeMap<>()).put(lineOf(release), release);
        }
        Map<Warning, Doubt> fromStore = new HashMap<>();
        stored.doubts().forEach(doubt -> fromStore.put(doubt.warning(), doubt));
        List<Doubt> placed = new ArrayList<>();
        for (Warning warning : warnings()) {
            Map.Entry<Integer, Release> holder = byLine.getOrDefault(warning.source(), Collections.emptyNavigableMap())
                    .floorEntry(Math.max(1, warning.line()));
            String version = holder == null ? null : holder.getValue().version();
            placed.add(fromStore.getOrDefault(warning, new Doubt(warning, version)));
        }
        return placed;
    }

    /** The warnings, without the slips of form (such as a malformed credit) in the entries of other releases. */
    public List<Warning> warningsAbout(List<Release> wanted) {
        Set<String> places = wanted.stream()
                .flatMap(release -> release.entries().stream().map(entry -> release.source() + ":" + entry.line()))
                .collect(Collectors.toSet());
        List<Warning> kept = warnings();
        kept.removeIf(warning -> RangeWarnings.isSlip(warning) && !places.contains(warning.place()));
        return kept;
    }
}
