package dev.relnotes.diff;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One product's releases, by version. */
public final class History {
    /** So that the order of the inputs cannot matter where two have the same version. */
    private static final Comparator<Release> FULLEST_FIRST = Comparator.<Release>comparingInt(
                    release -> -release.entries().size())
            .thenComparing(Release::source)
            .thenComparing(
                    release -> release.entries().stream().map(Entry::text).collect(Collectors.joining("\n")));

    private final NavigableMap<Version, Release> byVersion;
    private final List<Release> releases;
    private final List<Warning> warnings;

    private History(NavigableMap<Version, Release> byVersion, List<Release> releases, List<Warning> warnings) {
        this.byVersion = byVersion;
        this.releases = releases;
        this.warnings = warnings;
    }

    static History of(List<Release> releases) {
        NavigableMap<Version, Release> byVersion = new TreeMap<>();
        List<Warning> warnings = new ArrayList<>();
        Set<String> versioned = sourcesWithVersions(releases);
        Map<Version, List<Release>> copies = new TreeMap<>();
        Set<String> projects = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            if (version != null) {
                copies.computeIfAbsent(version, key -> new ArrayList<>(1)).add(release);
            } else if (!release.isEmpty() && versioned.contains(release.source())) {
                int line = release.entries().isEmpty()
                        ? release.notes().get(0).line()
                        : release.entries().get(0).line();
                warnings.add(new Warning(
                        release.source(),
                        line,
                        release.items().stream().anyMatch(item -> item.breaking() || item.security())
                                ? Warning.Rule.STRUCTURE
                                : Warning.Rule.USAGE,
                        "left out: these notes have no version; give them a version heading, or --as-version"));
            }
            if (version != null && release.project() != null) {
                projects.add(release.project());
            }
        }
        for (List<Release> same : copies.values()) {
            Release merged = same.size() == 1 ? same.get(0) : merged(same);
            byVersion.put(Objects.requireNonNull(Version.parse(merged.version())), merged);
        }
        if (projects.size() > 1) {
            warnings.add(Warning.usage("read " + String.join(" and ", projects)
                    + " as one project; for several projects use `relnotes report`"));
        }
        return new History(byVersion, releases, warnings);
    }

    private static Set<String> sourcesWithVersions(List<Release> releases) {
        return releases.stream()
                .filter(release -> Version.parse(release.version()) != null)
                .map(Release::source)
                .collect(Collectors.toSet());
    }

    /** The sources that hold notes, and no version for any of them. A host's release with a tag such as "nightly" is none. */
    List<String> unreadSources() {
        Set<String> versioned = sourcesWithVersions(releases);
        return releases.stream()
                .filter(release -> !release.isEmpty() && release.tag() == null && !versioned.contains(release.source()))
                .map(Release::source)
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
            release.notes().forEach(note -> notes.putIfAbsent(note.urgent() + note.text(), note));
        }
        // A guide's "from" is where the reader starts, and not the release before.
        List<Release> notesOnly = same.stream()
                .filter(release -> release.format().listsEveryRelease())
                .toList();
        if (!notesOnly.isEmpty()) {
            merged.format(notesOnly.get(0).format()).previous(null);
        }
        (notesOnly.isEmpty() ? same : notesOnly)
                .stream()
                        .map(release -> Version.parse(release.previous()))
                        .filter(Objects::nonNull)
                        .min(Comparator.naturalOrder())
                        .ifPresent(previous -> merged.previous(previous.toString()));
        same.stream().map(Release::date).filter(Objects::nonNull).findFirst().ifPresent(merged::date);
        return merged.entries(
                        pool.changes().stream().map(change -> change.entry).toList())
                .notes(List.copyOf(notes.values()))
                .build();
    }

    @Nullable
    public Release get(Version version) {
        return byVersion.get(version);
    }

    /** The versions below one, highest first, with one more that the input need not have. */
    NavigableSet<Version> below(Version version, Version named) {
        if (byVersion.containsKey(named)) {
            return byVersion.headMap(version, false).descendingKeySet();
        }
        NavigableSet<Version> all = new TreeSet<>(byVersion.navigableKeySet());
        all.add(named);
        return all.headSet(version, false).descendingSet();
    }

    /** The releases from a version upward, lowest first. */
    NavigableMap<Version, Release> from(Version version) {
        return byVersion.tailMap(version, true);
    }

    @Nullable
    Version atOrBelow(Version version) {
        return byVersion.floorKey(version);
    }

    @Nullable
    String dateOf(Version version) {
        Release release = byVersion.get(version);
        return release == null ? null : release.date();
    }

    /** A patch's date or, if it has none, that of the nearest patch before it: it cannot be older than that. */
    @Nullable
    String earliestDateOf(Version patch) {
        for (Map.Entry<Version, Release> lower :
                byVersion.headMap(patch, true).descendingMap().entrySet()) {
            if (!lower.getKey().sameMinor(patch) || lower.getValue().date() != null) {
                return lower.getKey().sameMinor(patch) ? lower.getValue().date() : null;
            }
        }
        return null;
    }

    NavigableMap<Version, Release> all() {
        return Collections.unmodifiableNavigableMap(byVersion);
    }

    /** The release itself or, for a version that is only named, the one above it. */
    @Nullable
    Release atOrAbove(Version version) {
        Map.Entry<Version, Release> found = byVersion.ceilingEntry(version);
        return found == null ? null : found.getValue();
    }

    Version latest() {
        return Selection.latest(releases);
    }

    RelnotesException unknown(String name) {
        return Selection.unknown(name, releases);
    }
}
