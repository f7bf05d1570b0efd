package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.review.scan.FileSearch.Match;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Collects, for each change in one upgrade, the lines of the user's files that use a name which the change mentions.
 */
final class Hits {
    /** Once a change has this many matches in the user's files, only the first match in each further file is kept. */
    private static final int MOST = 50;

    private final IdentityHashMap<Item, Set<Hit>> byItem = new IdentityHashMap<>();

    /** Starts with the matches in the user's files that each change already has, so that they are kept. */
    Hits(List<Wanted> wanted) {
        wanted.forEach(
                name -> byItem.put(name.item(), new LinkedHashSet<>(name.item().hits())));
    }

    /**
     * Adds the matches that were found in one of the user's files. A file is searched once for all upgrades, so the
     * matches for other upgrades are skipped here.
     */
    void add(UserFile file, List<Match> matches) {
        for (Match match : matches) {
            Set<Hit> hits = byItem.get(match.wanted().item());
            if (hits != null && file.has(match.line())) {
                hits.add(new Hit(match.wanted().subject(), file.name(), match.line()));
            }
        }
    }

    ProjectDiff addedTo(ProjectDiff project) {
        if (byItem.isEmpty()) {
            return project;
        }
        return project.withReleases(
                project.releases().stream().map(this::addedTo).toList());
    }

    private Release addedTo(Release release) {
        return release.withContent(
                release.entries().stream()
                        .map(entry -> entry.toBuilder().hits(of(entry)).build())
                        .toList(),
                release.notes().stream()
                        .map(note -> note.reviewed(of(note), note.accepted()))
                        .toList());
    }

    private List<Hit> of(Item item) {
        Set<Hit> all = byItem.get(item);
        if (all == null) {
            return item.hits();
        }
        List<Hit> kept = new ArrayList<>();
        Set<String> files = new HashSet<>();
        for (Hit hit : all) {
            if (files.add(hit.file()) || kept.size() < MOST) {
                kept.add(hit);
            }
        }
        return kept;
    }
}
