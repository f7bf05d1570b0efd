package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.parse.release.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves a statement about a breaking change that stands above all releases of a changelog, such as "2.0.0 is a breaking
 * release", into the release that it names, or else into the newest release. Left at the top of the file, the statement
 * would belong to no release, and no upgrade would report it.
 */
final class Announcements {
    private static final Pattern NAMED =
            Pattern.compile("(?<![\\w.])(?:v\\d++|\\d++(?=\\.[\\dx]))(?:\\.(?:\\d++|x))*+");

    private static final Pattern FROM = Pattern.compile("(?i)\\b(?:upgrad|migrat|updat|com)\\w++ from (?:version )?$");

    private final ReleaseDraft front;
    private final NavigableMap<Version, ReleaseDraft> releases = new TreeMap<>();
    private final Map<ReleaseDraft, List<Item>> moved = new HashMap<>();

    /** Takes the parts of one changelog. The first part must be the text above all version headings. */
    Announcements(List<ReleaseDraft> drafts) {
        front = drafts.get(0);
        for (ReleaseDraft draft : drafts.subList(1, drafts.size())) {
            Version version = draft.part().version();
            if (version != null && !version.equals(Version.UNRELEASED)) {
                // If two headings name the same version, the later heading is kept, since the earlier may be only the
                // page's title.
                releases.put(version, draft);
            }
        }
        if (!releases.isEmpty() && front.release().version() == null) {
            front.release().items().stream().filter(Item::breaking).forEach(this::place);
        }
    }

    private void place(Item item) {
        Optional<Version> named = NAMED.matcher(item.text())
                .results()
                .flatMap(name -> Stream.ofNullable(releaseMeantBy(name, item.text())))
                .filter(releases::containsKey)
                .max(Comparator.naturalOrder());
        if (named.isPresent() || !FrontText.describesTheFile(item)) {
            moved.computeIfAbsent(releases.get(named.orElse(releases.lastKey())), draft -> new ArrayList<>())
                    .add(item);
        }
    }

    /** In "If you upgrade from 1.2.0, back up first", the statement is about the release after 1.2.0. */
    private @Nullable Version releaseMeantBy(MatchResult name, String statement) {
        Version named = Series.start(name.group());
        boolean isLeft = FROM.matcher(statement).region(0, name.start()).find();
        return named != null && isLeft ? releases.higherKey(named) : named;
    }

    /**
     * Returns a function that moves a changelog's opening announcements of breaking changes. It removes them from the
     * text at the top of the file, and adds them to the release that they are about.
     */
    UnaryOperator<Release> movedFor(ReleaseDraft draft) {
        if (moved.isEmpty()) {
            return UnaryOperator.identity();
        }
        if (draft.equals(front)) {
            Set<Item> gone = moved.values().stream().flatMap(List::stream).collect(Collectors.toSet());
            return release -> with(
                    release,
                    release.items().stream()
                            .filter(item -> !gone.contains(item))
                            .toList());
        }
        List<Item> gained = moved.getOrDefault(draft, List.of());
        return release -> with(
                release,
                Stream.concat(gained.stream(), release.items().stream()).toList());
    }

    private static Release with(Release release, List<Item> items) {
        return release.withContent(
                items.stream()
                        .filter(Entry.class::isInstance)
                        .map(Entry.class::cast)
                        .toList(),
                items.stream()
                        .filter(Note.class::isInstance)
                        .map(Note.class::cast)
                        .toList());
    }
}
