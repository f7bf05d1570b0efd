package dev.relnotes.load;

import dev.relnotes.model.Release;
import dev.relnotes.parse.LazyRelease;
import dev.relnotes.parse.RawText;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds releases as {@link LazyRelease}s, whose entries are parsed only on request. Code outside this package gets a
 * {@link Release} only after it has been read, so it cannot take an unread release for an empty one.
 */
final class Shelf {
    private final List<LazyRelease> releases;

    /**
     * Maps each {@link Release} that was handed out, with or without its entries, back to the object that can parse
     * those entries.
     */
    private final IdentityHashMap<Release, LazyRelease> origins = new IdentityHashMap<>();

    Shelf(List<LazyRelease> releases) {
        this.releases = releases;
        releases.forEach(release -> origins.put(release.soFar(), release));
    }

    /**
     * Returns all releases without parsing any, for callers that need only versions, tags and dates. A release that has
     * not been parsed yet is returned as a placeholder with no entries.
     */
    List<Release> standIns() {
        return releases.stream().map(LazyRelease::soFar).toList();
    }

    List<Release> alreadyRead() {
        return releases.stream()
                .filter(LazyRelease::isRead)
                .map(LazyRelease::soFar)
                .toList();
    }

    /** Parses the given releases, which may be placeholders without entries, and returns them with their entries. */
    List<Release> read(List<Release> standIns) {
        List<LazyRelease> chosen = standIns.stream()
                .map(standIn -> Objects.requireNonNull(origins.get(standIn)))
                .toList();
        LazyRelease.read(
                chosen.stream().filter(release -> !release.isRead()).distinct().toList());
        chosen.forEach(release -> origins.put(release.soFar(), release));
        return chosen.stream().map(LazyRelease::soFar).toList();
    }

    /**
     * Returns the raw paragraphs and bullets of a release that has not been parsed yet, and nothing for one that has.
     */
    Stream<String> unreadText(Release standIn) {
        return Stream.ofNullable(origins.get(standIn)).flatMap(LazyRelease::unreadText);
    }

    /** The text under a release's heading. A release that came from JSON or YAML has none. */
    Optional<String> textOf(Release release) {
        return rawOf(release).map(RawText::text);
    }

    /** The line of a release's heading, or 0 if it came from JSON or YAML. */
    int lineOf(Release release) {
        return rawOf(release).map(raw -> Math.max(1, raw.firstLine() - 1)).orElse(0);
    }

    private Optional<RawText> rawOf(Release release) {
        return Optional.ofNullable(origins.get(release)).map(LazyRelease::raw);
    }
}
