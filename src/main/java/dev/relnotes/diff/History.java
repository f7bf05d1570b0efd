package dev.relnotes.diff;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.format.HistoryStyle;
import dev.relnotes.parse.release.Suffixes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds all known releases of one product, sorted by version, and merges the copies of a release that come from several
 * sources.
 */
public final class History {
    /** Orders copies of one version from several sources, so that the order of the inputs cannot change the result. */
    private static final Comparator<Release> FULLEST_FIRST = Comparator.<Release>comparingInt(
                    release -> -release.entries().size())
            .thenComparing(Release::source)
            .thenComparing(
                    release -> release.entries().stream().map(Entry::text).collect(Collectors.joining("\n")));

    private final NavigableMap<Version, Release> byVersion = new TreeMap<>();
    private final Set<String> sourcesWithVersions = new HashSet<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Release> releases;
    private final Set<Version> followUps;

    History(List<Release> releases) {
        this.releases = releases;
        this.followUps = Suffixes.followUpsIn(releases);
        Map<Version, List<Release>> copies = new TreeMap<>();
        Set<String> projects = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            if (version != null) {
                copies.computeIfAbsent(version, key -> new ArrayList<>()).add(release);
                sourcesWithVersions.add(release.source());
                Optional.ofNullable(release.project()).ifPresent(projects::add);
            }
        }
        for (List<Release> same : copies.values()) {
            Release merged = same.size() == 1 ? same.get(0) : merged(same);
            byVersion.put(placed(Objects.requireNonNull(Version.parse(merged.version()))), merged);
        }
        releases.stream()
                .filter(release -> Version.parse(release.version()) == null && !release.isEmpty())
                .filter(release -> sourcesWithVersions.contains(release.source()))
                .forEach(release -> warnings.add(leftOut(release)));
        if (projects.size() > 1) {
            warnings.add(Warning.usage("read " + String.join(" and ", projects)
                    + " as one project; for several projects use `relnotes report`"));
        }
    }

    private static Warning leftOut(Release unversioned) {
        List<? extends Item> items = unversioned.entries().isEmpty() ? unversioned.notes() : unversioned.entries();
        int line = items.get(0).line();
        boolean matters = unversioned.items().stream().anyMatch(item -> item.breaking() || item.security());
        String message = "left out: these notes have no version; give them a version heading, or --as-version";
        return new Warning(unversioned.source(), line, matters ? Warning.Rule.STRUCTURE : Warning.Rule.USAGE, message);
    }

    /**
     * Returns the files or other inputs in which notes were found but no version at all. A GitHub release with a tag
     * such as "nightly" does not count.
     */
    List<String> unreadSources() {
        return releases.stream()
                .filter(release -> !release.isEmpty() && release.tag() == null)
                .map(Release::source)
                .filter(source -> !sourcesWithVersions.contains(source))
                .distinct()
                .toList();
    }

    List<Warning> warnings() {
        return warnings;
    }

    private static Release merged(List<Release> same) {
        same.sort(FULLEST_FIRST);
        Release.Builder merged = same.get(0).toBuilder();
        ChangeIndex pool = new ChangeIndex();
        Map<String, Note> notes = new LinkedHashMap<>();
        for (Release release : same) {
            pool.addRepeat(release);
            for (Note note : release.notes()) {
                notes.putIfAbsent(note.urgent() + note.text(), note.withSource(sourceOf(note, release, same.get(0))));
            }
        }
        // If both a changelog and an upgrade guide describe a release, its format and its previous version are taken
        // from the changelog.
        List<Release> leading = same.stream()
                .filter(release -> !Formats.of(release.format()).isSupplement())
                .toList();
        if (leading.isEmpty()) {
            leading = same;
        } else {
            merged.format(leading.get(0).format()).previous(null);
        }
        leading.stream()
                .map(release -> Version.parse(release.previous()))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .ifPresent(previous -> merged.previous(previous.toString()));
        // A release that is merged from several sources spells its version as its tag does, such as v2.0.0, even if an
        // upgrade guide calls it 2.0. The tag is what users know.
        same.stream()
                .filter(release -> release.tag() != null)
                .findFirst()
                .ifPresent(tagged -> merged.version(tagged.version()));
        same.stream().map(Release::date).filter(Objects::nonNull).findFirst().ifPresent(merged::date);
        List<Entry> entries = pool.changes().stream()
                .map(change -> change.entry.toBuilder()
                        .source(sourceOf(change.entry, change.release, same.get(0)))
                        .build())
                .toList();
        return merged.entries(entries).notes(List.copyOf(notes.values())).build();
    }

    /**
     * Returns the file that an entry or note came from, when one release is merged from several files, so that its line
     * number can be looked up. It returns null if the merged release names that same file.
     */
    private static @Nullable String sourceOf(Item item, Release own, Release fullest) {
        String source = item.placedIn(own).source();
        return source.equals(fullest.source()) ? null : source;
    }

    @Nullable
    public Release get(Version version) {
        return byVersion.get(placed(version));
    }

    /**
     * Returns a version adjusted to sort where it belongs. For example, 3.1.4-r1 normally sorts before 3.1.4, but goes
     * after it if its release date is later.
     */
    Version placed(Version version) {
        return followUps.contains(version) ? version.afterItsBase() : version;
    }

    /**
     * Whether all the notes that were read are upgrade guides. A guide skips releases that need no action, so a missing
     * version there does not mean missing notes.
     */
    boolean isGuide() {
        return !byVersion.isEmpty()
                && byVersion.keySet().stream().map(this::styleAt).allMatch(HistoryStyle::isSupplement);
    }

    /**
     * Returns the date on which a version's minor series began. For 1.3.2, that is the date of 1.3.0 or of its first
     * pre-release.
     */
    Optional<String> startDateOf(Version version) {
        return byVersion.headMap(version, true).descendingKeySet().stream()
                .takeWhile(version::sameMinor)
                .filter(Version::startsMinor)
                .flatMap(start -> Stream.ofNullable(dateOf(start)))
                .min(Comparator.naturalOrder());
    }

    /**
     * Returns the known versions below {@code version}, highest first. The version {@code named} is included even if
     * the notes have no release for it.
     */
    NavigableSet<Version> below(Version version, Version named) {
        if (byVersion.containsKey(named)) {
            return byVersion.headMap(version, false).descendingKeySet();
        }
        NavigableSet<Version> all = new TreeSet<>(byVersion.navigableKeySet());
        all.add(named);
        return all.headSet(version, false).descendingSet();
    }

    @Nullable
    Version atOrBelow(Version version) {
        return byVersion.floorKey(version);
    }

    @Nullable
    String dateOf(Version version) {
        return Optional.ofNullable(get(version)).map(Release::date).orElse(null);
    }

    /**
     * Returns the date of a patch release such as 1.2.5. If it has none, the result is the date of the nearest earlier
     * 1.2 release that has one.
     */
    @Nullable
    String earliestDateOf(Version patch) {
        return byVersion.headMap(patch, true).descendingKeySet().stream()
                .takeWhile(patch::sameMinor)
                .flatMap(version -> Stream.ofNullable(dateOf(version)))
                .findFirst()
                .orElse(null);
    }

    NavigableMap<Version, Release> all() {
        return Collections.unmodifiableNavigableMap(byVersion);
    }

    /** The release of this version or, if the notes lack it, the next one above. */
    @Nullable
    Release atOrAbove(Version version) {
        return Optional.ofNullable(byVersion.ceilingEntry(version))
                .map(Map.Entry::getValue)
                .orElse(null);
    }

    /**
     * Returns the rules on how releases build on each other for the format that this version's notes are written in. If
     * it has no notes, those of the next higher version decide.
     */
    HistoryStyle styleAt(Version version) {
        return Formats.of(
                Optional.ofNullable(atOrAbove(version)).map(Release::format).orElse(Format.DEFAULT));
    }

    Version latest() {
        return Selection.latest(releases);
    }

    RelnotesException unknown(String name) {
        return Selection.unknown(name, releases);
    }
}
