package dev.relnotes.diff;

import dev.relnotes.diff.ChangeIndex.Change;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The advisories, such as CVE-2026-10001, that the user's version has a fix for already. */
public final class KnownAdvisories {
    /**
     * Matches words such as "bypass" or "incomplete", which show that an entry improves on an earlier fix of the same
     * vulnerability. Such an entry is new even to a user who has the earlier fix.
     */
    private static final Pattern FOLLOW_UP = Pattern.compile(
            "(?i)complet|bypass|regress|follow|again|addition|further|insufficient|partial|variant|improv|revert");

    private final Map<String, Row> onBranch;
    private final Map<String, Row> shared;

    KnownAdvisories(UpgradeRange range) {
        onBranch = fixesIn(range.releases(range.branch()));
        shared = fixesIn(range.releases(range.shared()));
    }

    private static Map<String, Row> fixesIn(List<Release> releases) {
        Map<String, Row> fixes = new HashMap<>();
        for (Release release : releases) {
            release.entries().forEach(entry -> entry.advisories().forEach(id -> fixes.put(id, release.row(entry))));
        }
        return fixes;
    }

    /**
     * Returns the ids of the security advisories, such as CVE-2026-10001, that the entries and notes of these releases
     * name.
     */
    public static Set<String> namedIn(List<Release> releases) {
        Set<String> ids = new TreeSet<>();
        for (Release release : releases) {
            release.entries().forEach(entry -> ids.addAll(entry.advisories()));
            release.notes().forEach(note -> ids.addAll(StoredImpact.advisories(note)));
        }
        return ids;
    }

    /**
     * Returns the upgrade's security fixes that the user already has as a backport, going by the advisory's id and not
     * the wording. Only the oldest fix of each advisory counts, since a later one may correct the first.
     */
    Set<Change> backportedAmong(List<Change> newestFirst) {
        Set<Change> backported = new HashSet<>();
        Set<String> unmatched = new HashSet<>(onBranch.keySet());
        for (int at = newestFirst.size() - 1; at >= 0; at--) {
            Entry entry = newestFirst.get(at).entry;
            boolean allHad = !entry.advisories().isEmpty() && unmatched.containsAll(entry.advisories());
            if (allHad && !entry.risky() && !FOLLOW_UP.matcher(entry.text()).find()) {
                backported.add(newestFirst.get(at));
            }
            entry.advisories().forEach(unmatched::remove);
        }
        return backported;
    }

    /**
     * Returns the security fixes that the user's version already has for advisories that these newer releases name
     * again. The upgrade does not newly fix those advisories.
     */
    List<Row> fixesOfThoseNamedIn(List<Release> releases) {
        return namedIn(releases).stream()
                .flatMap(id -> Stream.ofNullable(shared.getOrDefault(id, onBranch.get(id))))
                .distinct()
                .toList();
    }
}
