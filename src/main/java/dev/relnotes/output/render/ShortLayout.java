package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Item;
import dev.relnotes.model.ReleaseNotes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The layout of {@code --summary}: the counts, then a line for each item that needs attention and is not accepted. */
final class ShortLayout {
    private ShortLayout() {}

    static List<Part> of(ReleaseNotes notes) {
        List<Part> parts = new ArrayList<>();
        if (Layouts.isReport(notes)) {
            parts.add(Overview.of(notes));
        } else {
            ProjectDiff.allOf(notes).forEach(own -> parts.add(new Part.Line(Part.Tone.PLAIN, Summary.alone(own))));
        }
        Page.Place place = Page.Place.in(notes);
        notes.diffs().forEach(diff -> parts.addAll(Caveats.of(diff, Layouts.who(notes, diff))));
        List<Part.Brief> gained = notes.releases().stream()
                .flatMap(release -> release.items().stream()
                        .filter(Item::needsAttention)
                        .map(item -> new Part.Brief(place.of(release.project(), release.version()), item)))
                .toList();
        List<Part.Brief> lost = notes.diffs().stream()
                .flatMap(diff -> diff.onlyInFrom().stream())
                .sorted(Comparator.comparing(row -> !row.entry().security()))
                .map(row -> new Part.Brief(place.of(row.project(), row.version()), row.entry()))
                .toList();
        long reviewed = Stream.concat(gained.stream(), lost.stream())
                .filter(brief -> brief.item().accepted())
                .count();
        long open = gained.size() + lost.size() - reviewed;
        if (reviewed > 0) {
            parts.add(
                    new Part.Line(Part.Tone.PLAIN, "Needing attention: " + open + " new, " + reviewed + " reviewed."));
        } else if (open == 0 && notes.diffs().stream().allMatch(Diff::complete)) {
            parts.add(new Part.Line(Part.Tone.PLAIN, "Nothing is marked as needing attention."));
        }
        for (Harm harm : Harm.values()) {
            if (harm == Harm.RISKY) {
                section("May be lost", lost.stream(), parts);
            }
            section(
                    harm.entriesTitle,
                    gained.stream()
                            .filter(brief -> Harm.of(brief.item()) == harm)
                            .sorted(Comparator.comparing(brief -> Harm.rank(brief.item()))),
                    parts);
        }
        return parts;
    }

    private static void section(String title, Stream<Part.Brief> briefs, List<Part> parts) {
        List<Part.Brief> open = briefs.filter(brief -> !brief.item().accepted()).toList();
        if (!open.isEmpty()) {
            parts.add(new Part.Heading(2, title, null, true));
            parts.addAll(open);
        }
    }
}
