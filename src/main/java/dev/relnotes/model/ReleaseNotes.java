package dev.relnotes.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The one document that the commands parse, diff and report print. */
public record ReleaseNotes(List<Release> releases, List<Diff> diffs, List<Doubt> doubts) {
    /** The constructor of releases 0.1.0 and 0.2.0, which had no {@code doubts}. */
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

    /** One document with the releases and the diffs of all of these, in their order. */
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

    /** One project's part of a report: the given diff, and the releases of that project. */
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
