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

/**
 * The releases that were read from some sources of notes. A release's entries are parsed only when that release is
 * first asked for.
 */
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

    /**
     * Reads the sources, but stops fetching pages of releases from GitHub or GitLab once the given version is found. If
     * the version is null, every page is fetched.
     */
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

    /** Returns the upgrades that were stored in the input, if the input is JSON or YAML that relnotes itself wrote. */
    public List<Diff> diffs() {
        return stored.diffs();
    }

    /** Returns the releases whose entries have been parsed so far. Unlike {@link #allReleases}, this parses nothing. */
    public List<Release> releasesRead() {
        return shelf.alreadyRead();
    }

    public List<Release> allReleases() {
        return shelf.read(shelf.standIns());
    }

    /** Returns the releases whose tags start with the {@code --tag-prefix}, or all releases if no prefix was given. */
    public List<Release> product() {
        return Products.withPrefix(allReleases(), tagPrefix);
    }

    /**
     * Returns the release with this version or tag, once for each source that has it. A null version means the latest
     * stable release.
     */
    public List<Release> select(@Nullable String version, List<Warning> doubts) {
        return shelf.read(standInsFor(version, doubts));
    }

    /** Returns the original text of the release with this version or tag, as its authors wrote it. */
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

    /**
     * Returns the warnings that the notes may have been misread. They are saved in the JSON output, so that they are
     * shown again when that output is read back.
     */
    public List<Doubt> doubts() {
        return placedWarnings().stream()
                .filter(doubt -> DOUBTS.contains(doubt.warning().rule()))
                .toList();
    }

    /**
     * Returns each warning about the notes, together with the version of the release that contains the warning's line.
     */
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

    /**
     * Returns the warnings about the notes. Harmless formatting mistakes, such as a malformed author credit, are
     * included only for the given releases.
     */
    public List<Warning> warningsAbout(List<Release> wanted) {
        Set<String> places = wanted.stream()
                .flatMap(release -> release.entries().stream().map(entry -> release.source() + ":" + entry.line()))
                .collect(Collectors.toSet());
        List<Warning> kept = warnings();
        kept.removeIf(warning -> RangeWarnings.isSlip(warning) && !places.contains(warning.place()));
        return kept;
    }
}
