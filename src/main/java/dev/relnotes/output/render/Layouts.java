package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Format;
import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.output.render.Page.Place;
import dev.relnotes.output.render.Part.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The order of a page: of notes, of one diff, or of a report. What needs attention always comes first. */
final class Layouts {
    private final Page page = new Page();

    private final boolean foldBumps;

    private Layouts(boolean foldBumps) {
        this.foldBumps = foldBumps;
    }

    private static boolean isByRelease(ReleaseNotes notes, Layout layout) {
        return notes.diffs().isEmpty() && (layout.groupBy() == null || layout.groupBy() == GroupBy.RELEASE);
    }

    static boolean isReport(ReleaseNotes notes) {
        return notes.diffs().size() > 1
                || notes.diffs().size() == 1 && notes.diffs().get(0).reported();
    }

    static List<Part> of(ReleaseNotes notes, Layout layout, boolean foldBumps) {
        Layouts layouts = new Layouts(foldBumps);
        GroupBy groupBy = layout.groupBy() == null ? GroupBy.KIND : layout.groupBy();
        if (isReport(notes)) {
            layouts.report(notes, groupBy);
        } else if (!notes.diffs().isEmpty()) {
            layouts.diff(notes, groupBy);
        } else if (isByRelease(notes, layout)) {
            layouts.releases(notes.releases());
        } else {
            Place place =
                    notes.releases().stream().map(Release::project).distinct().count() > 1
                            ? Place.PROJECT_AND_VERSION
                            : Place.VERSION;
            layouts.page.attention(2, notes.releases(), place, () -> {});
            layouts.page.rest(2, notes.releases(), groupBy, place, false);
            layouts.page.notes(2, notes.releases(), null, place);
        }
        if (layouts.page.parts.isEmpty()) {
            layouts.page.line(Tone.PLAIN, "No changes.");
        }
        return layouts.page.parts;
    }

    private void releases(List<Release> releases) {
        Format format = releases.isEmpty() ? Format.DEFAULT : releases.get(0).format();
        page.parts.add(new Part.FormatMark(format));
        for (Release release : releases) {
            if (release.format() != format) {
                format = release.format();
                page.parts.add(new Part.FormatMark(format));
            }
            release(release);
        }
        if (releases.isEmpty()) {
            page.line(Tone.PLAIN, "No changes.");
        }
    }

    private void release(Release release) {
        page.parts.add(new Part.Heading(2, Page.version(release.version()), release.url(), false));
        String date = release.date() == null ? release.dateText() : release.date();
        String facts = Stream.of(
                        release.project(),
                        release.tag() == null || release.tag().equals(release.version())
                                ? null
                                : "tag " + release.tag(),
                        release.appVersion() == null ? null : "app " + release.appVersion(),
                        date == null ? null : "released " + date,
                        release.previous() == null ? null : "since " + release.previous(),
                        release.prerelease() ? "pre-release" : null,
                        release.yanked() ? "yanked" : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
        if (!facts.isEmpty()) {
            page.line(Tone.FACTS, facts);
        }
        if (release.isEmpty()) {
            page.line(Tone.PLAIN, "No changes.");
        }
        page.attention(3, List.of(release), Place.NONE, () -> {});
        page.rest(3, List.of(release), GroupBy.KIND, Place.NONE, false);
        page.notes(3, List.of(release), null, Place.NONE);
        if (!release.artifacts().isEmpty()) {
            page.heading(3, "Artifacts");
            release.artifacts().forEach(artifact -> page.parts.add(new Part.Listed(release, artifact)));
        }
    }

    private void diff(ReleaseNotes notes, GroupBy groupBy) {
        Diff diff = notes.diffs().get(0);
        page.line(Tone.PLAIN, Summary.of(notes, true));
        page.parts.addAll(Caveats.of(diff, ""));
        String title =
                diff.from() == null ? "Gone or reworded" : "Only in " + diff.from() + ": the upgrade may lose these";
        page.attention(
                2, notes.releases(), Place.VERSION, () -> lost(notes, new Part.Heading(2, title, null, true), false));
        page.rest(2, notes.releases(), groupBy, Place.VERSION, foldBumps);
        page.notes(2, notes.releases(), null, Place.VERSION);
    }

    /** The table of advisories, then what may be lost. */
    private void lost(ReleaseNotes notes, Part.Heading heading, boolean severalProjects) {
        Table advisories = AdvisoryTable.of(notes, severalProjects);
        if (!advisories.rows().isEmpty() && notes.diffs().get(0).from() != null) {
            page.parts.add(new Part.Heading(heading.level(), "Advisories", null, true));
            page.parts.add(advisories);
        }
        List<Row> rows = notes.diffs().stream()
                .flatMap(diff -> diff.onlyInFrom().stream())
                .sorted(Comparator.comparing(row -> !row.entry().security()))
                .toList();
        int start = page.parts.size();
        page.section(heading, rows, true, severalProjects ? Place.PROJECT_AND_VERSION : Place.VERSION);
        page.parts.addAll(
                Math.min(start + 1, page.parts.size()),
                notes.diffs().stream()
                        .filter(diff -> !diff.onlyInFrom().isEmpty() && diff.from() != null)
                        .map(diff -> new Part.Line(
                                Tone.PLAIN, (severalProjects ? diff.project() + ": " : "") + Caveats.remedy(diff)))
                        .toList());
    }

    private void report(ReleaseNotes notes, GroupBy groupBy) {
        page.parts.add(Overview.of(notes));
        notes.diffs().forEach(diff -> page.parts.addAll(Caveats.of(diff, diff.project() + ": ")));
        int start = page.parts.size();
        page.attention(
                3,
                notes.releases(),
                Place.PROJECT_AND_VERSION,
                () -> lost(notes, new Part.Heading(3, "The upgrades may lose these", null, true), true));
        if (page.parts.size() > start) {
            page.parts.add(start, new Part.Heading(2, "Needs attention", null, true));
        }
        for (Diff diff : notes.diffs()) {
            ReleaseNotes own = notes.partOf(diff);
            page.heading(2, Table.orEmpty(diff.project()));
            page.line(
                    Tone.PLAIN,
                    diff.error() != null
                            ? "Failed: " + diff.error()
                            : Caveats.isUnchecked(diff) ? "Not checked." : Summary.of(own, false));
            page.rest(3, own.releases(), groupBy, Place.VERSION, foldBumps);
            page.notes(3, own.releases(), null, Place.VERSION);
        }
    }
}
