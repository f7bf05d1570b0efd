package dev.relnotes.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The result that the commands "parse", "diff" and "report" print: releases with their changes, and
 * the details of each upgrade.
 */
public record ReleaseNotes(List<Release> releases, List<Diff> diffs, List<Doubt> doubts) {
    /**
     * Keeps programs working that were written for relnotes 0.1.0 or 0.2.0, whose constructor had no {@code doubts}.
     */
    public ReleaseNotes(List<Release> releases, List<Diff> diffs) {
        this(releases, diffs, List.of());
    }

    /** The {@code schemaVersion} of the JSON and YAML. Adding a field does not change it. */
    public static final int SCHEMA_VERSION = 1;

    public ReleaseNotes {
        doubts = List.copyOf(doubts);
        releases = List.copyOf(releases);
        diffs = List.copyOf(diffs);
    }

    public static ReleaseNotes of(List<Release> releases) {
        return new ReleaseNotes(releases, List.of());
    }

    /** Merges several results into one that has all their releases and upgrades, in the given order. */
    public static ReleaseNotes joined(List<ReleaseNotes> documents) {
        List<Release> releases = new ArrayList<>();
        List<Diff> diffs = new ArrayList<>();
        List<Doubt> doubts = new ArrayList<>();
        for (ReleaseNotes document : documents) {
            doubts.addAll(document.doubts);
            releases.addAll(document.releases);
            diffs.addAll(document.diffs);
        }
        return new ReleaseNotes(releases, diffs, doubts);
    }

    public ReleaseNotes withDoubts(List<Doubt> others) {
        return new ReleaseNotes(releases, diffs, others);
    }

    /** Returns every listed change of every release, in order, each with its project and version. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Release release : releases) {
            for (Entry entry : release.entries()) {
                rows.add(release.row(entry));
            }
        }
        return rows;
    }

    /** Returns one project's part of a report: the given upgrade, and the releases of that project. */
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
