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

    /** Finds the lazy release behind any {@link Release} that was handed out, before or after it was read. */
    private final IdentityHashMap<Release, LazyRelease> origins = new IdentityHashMap<>();

    Shelf(List<LazyRelease> releases) {
        this.releases = releases;
        releases.forEach(release -> origins.put(release.soFar(), release));
    }

    /** All releases, for questions about versions, tags and dates. The stand-in of an unread one has no entries. */
    List<Release> standIns() {
        return releases.stream().map(LazyRelease::soFar).toList();
    }

    List<Release> alreadyRead() {
        return releases.stream()
                .filter(LazyRelease::isRead)
                .map(LazyRelease::soFar)
                .toList();
    }

    /** Exchanges stand-ins for the whole releases. */
    List<Release> read(List<Release> standIns) {
        List<LazyRelease> chosen = standIns.stream()
                .map(standIn -> Objects.requireNonNull(origins.get(standIn)))
                .toList();
        LazyRelease.read(
                chosen.stream().filter(release -> !release.isRead()).distinct().toList());
        chosen.forEach(release -> origins.put(release.soFar(), release));
        return chosen.stream().map(LazyRelease::soFar).toList();
    }

    /** The paragraphs and bullets of a release that has not been read; nothing for one that has. */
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
