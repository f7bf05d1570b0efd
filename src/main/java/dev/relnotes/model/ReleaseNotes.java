package dev.relnotes.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The one document that {@code parse}, {@code diff} and {@code report} print. */
public record ReleaseNotes(List<Release> releases, List<Diff> diffs) {
    public ReleaseNotes {
        releases = List.copyOf(releases);
        diffs = List.copyOf(diffs);
    }

    public static ReleaseNotes of(List<Release> releases) {
        return new ReleaseNotes(releases, List.of());
    }

    /** The documents one after another. */
    public static ReleaseNotes joined(List<ReleaseNotes> documents) {
        List<Release> releases = new ArrayList<>();
        List<Diff> diffs = new ArrayList<>();
        for (ReleaseNotes document : documents) {
            releases.addAll(document.releases);
            diffs.addAll(document.diffs);
        }
        return new ReleaseNotes(releases, diffs);
    }

    /** Every entry, in order. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Release release : releases) {
            for (Entry entry : release.entries()) {
                rows.add(release.row(entry));
            }
        }
        return rows;
    }

    /** The part of this document that belongs to one of its diffs. */
    public ReleaseNotes partOf(Diff diff) {
        if (diffs.size() == 1) {
            return this;
        }
        List<Release> own = releases.stream()
                .filter(release -> Objects.equals(release.project(), diff.project()))
                .toList();
        return new ReleaseNotes(own, List.of(diff));
    }
}
