package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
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
import java.util.function.UnaryOperator;

/**
 * Decides the order of the sections in Markdown and HTML output, for parsed notes, for one upgrade, or for a report on
 * several. What needs attention always comes first.
 */
public final class Layouts {
    private final Page page;

    private Layouts(UnaryOperator<List<Row>> condense) {
        this.page = new Page(condense);
    }

    /**
     * Returns the prefix for a line about one upgrade: the project's name, such as "rocket: ", in a report on several
     * projects, and otherwise nothing.
     */
    private static String who(ReleaseNotes notes, Diff diff) {
        return isReport(notes) ? diff.project() + ": " : "";
    }

    public static boolean isReport(ReleaseNotes notes) {
        return notes.diffs().size() > 1 || notes.diffs().stream().anyMatch(Diff::reported);
    }

    /**
     * Lays the output out as a list of headings, lines and changes. {@code condense} may merge an upgrade's ordinary
     * changes into fewer rows, as {@link Bumps#fold} does for dependency updates.
     */
    public static List<Part> of(ReleaseNotes notes, Layout layout, UnaryOperator<List<Row>> condense) {
        Layouts layouts = new Layouts(notes.diffs().isEmpty() ? UnaryOperator.identity() : condense);
        GroupBy groupBy = Objects.requireNonNullElse(layout.groupBy(), GroupBy.KIND);
        if (isReport(notes)) {
            layouts.report(notes, groupBy);
        } else if (!notes.diffs().isEmpty()) {
            ProjectDiff.allOf(notes).forEach(upgrade -> layouts.diff(upgrade, groupBy));
        } else if (layout.groupBy() == null || groupBy == GroupBy.RELEASE) {
            layouts.releases(notes.releases());
        } else {
            layouts.page.attention(2, notes.releases(), Place.in(notes), () -> {});
            layouts.page.rest(2, notes.releases(), groupBy, Place.in(notes));
        }
        if (layouts.page.parts.isEmpty()) {
            layouts.page.line(Tone.PLAIN, "No changes.");
        }
        return layouts.page.parts;
    }

    private void releases(List<Release> releases) {
        Format format = null;
        for (Release release : releases) {
            if (release.format() != format) {
                format = release.format();
                page.parts.add(new Part.FormatMark(format));
            }
            release(release);
        }
        if (releases.isEmpty()) {
            page.parts.add(new Part.FormatMark(Format.DEFAULT));
            page.line(Tone.PLAIN, "No changes.");
        }
    }

    private void release(Release release) {
        page.parts.add(new Part.Heading(2, Page.version(release.version()), release.url(), false));
        String date = Objects.requireNonNullElse(release.date(), Table.orEmpty(release.dateText()));
        String facts = Words.join(
                " · ",
                release.project(),
                Table.hasOwnTag(release) ? "tag " + release.tag() : null,
                Words.around("app ", release.appVersion(), ""),
                Words.around("released ", date, ""),
                Words.around("since ", release.previous(), ""),
                release.prerelease() ? "pre-release" : null,
                release.yanked() ? "yanked" : null);
        if (!facts.isEmpty()) {
            page.line(Tone.FACTS, facts);
        }
        if (release.isEmpty()) {
            page.line(Tone.PLAIN, "No changes.");
        }
        page.attention(3, List.of(release), Place.NONE, () -> {});
        page.rest(3, List.of(release), GroupBy.KIND, Place.NONE);
        if (!release.artifacts().isEmpty()) {
            page.heading(3, "Artifacts");
            release.artifacts().forEach(artifact -> page.parts.add(new Part.Listed(release, artifact)));
        }
    }

    private void diff(ProjectDiff upgrade, GroupBy groupBy) {
        Diff diff = upgrade.diff();
        ReleaseNotes notes = upgrade.document();
        counts(upgrade, Counts.alone(upgrade));
        page.parts.addAll(Caveats.of(diff, ""));
        String title =
                diff.from() == null ? "Gone or reworded" : "Only in " + diff.from() + ": the upgrade may lose these";
        page.attention(2, notes.releases(), Place.VERSION, () -> lost(notes, new Part.Heading(2, title, null, true)));
        page.rest(2, notes.releases(), groupBy, Place.VERSION);
    }

    /**
     * Adds the table of security advisories, and then the fixes that the user's current version has and the new version
     * may lack.
     */
    private void lost(ReleaseNotes notes, Part.Heading heading) {
        AdvisoryTable advisories = AdvisoryTable.of(notes);
        if (!advisories.projects().isEmpty() && notes.diffs().stream().anyMatch(diff -> diff.from() != null)) {
            page.parts.add(new Part.Heading(heading.level(), "Advisories", null, true));
            page.parts.add(advisories);
        }
        List<Row> rows = notes.diffs().stream()
                .flatMap(diff -> diff.onlyInFrom().stream())
                .sorted(Comparator.comparing(row -> !row.entry().security()))
                .toList();
        int start = page.parts.size();
        page.section(heading, rows, Labels::withKind, Place.in(notes));
        page.parts.addAll(
                Math.min(start + 1, page.parts.size()),
                notes.diffs().stream()
                        .filter(diff -> !diff.onlyInFrom().isEmpty() && diff.from() != null)
                        .map(diff -> new Part.Remark(diff, Tone.PLAIN, who(notes, diff) + Caveats.remedy(diff), null))
                        .toList());
    }

    private void counts(ProjectDiff upgrade, String counts) {
        page.parts.add(
                new Part.Remark(upgrade.diff(), Tone.PLAIN, Words.join(" ", counts, Coverage.of(upgrade)), null));
    }

    private void report(ReleaseNotes notes, GroupBy groupBy) {
        page.parts.add(Overview.of(notes));
        notes.diffs().forEach(diff -> page.parts.addAll(Caveats.of(diff, who(notes, diff))));
        int start = page.parts.size();
        page.attention(
                3,
                notes.releases(),
                Place.PROJECT_AND_VERSION,
                () -> lost(notes, new Part.Heading(3, "The upgrades may lose these", null, true)));
        if (page.parts.size() > start) {
            page.parts.add(start, new Part.Heading(2, "Needs attention", null, true));
        }
        for (ProjectDiff own : ProjectDiff.allOf(notes)) {
            page.heading(2, Table.orEmpty(own.diff().project()));
            counts(own, Counts.inReport(own));
            page.rest(3, own.releases(), groupBy, Place.VERSION);
        }
    }
}
