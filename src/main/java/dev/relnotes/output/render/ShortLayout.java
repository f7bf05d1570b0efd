package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Item;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layout of {@code --summary}: the counts, then a line for each item that needs attention and is not accepted. */
final class ShortLayout {
    private ShortLayout() {}

    static List<Part> of(ReleaseNotes notes) {
        List<Part> parts = new ArrayList<>();
        boolean report = Layouts.isReport(notes);
        if (!notes.diffs().isEmpty()) {
            parts.add(report ? Overview.of(notes) : new Part.Line(Part.Tone.PLAIN, Summary.of(notes, true)));
        }
        notes.diffs().forEach(diff -> parts.addAll(Caveats.of(diff, report ? diff.project() + ": " : "")));
        List<Part.Brief> gained = notes.releases().stream()
                .flatMap(release -> release.items().stream()
                        .filter(Item::needsAttention)
                        .map(item -> brief(report ? release.project() : null, release.version(), item)))
                .toList();
        List<Part.Brief> lost = notes.diffs().stream()
                .flatMap(diff -> diff.onlyInFrom().stream())
                .sorted(Comparator.comparing(row -> !row.entry().security()))
                .map(row -> brief(report ? row.project() : null, row.version(), row.entry()))
                .toList();
        long reviewed = Stream.concat(gained.stream(), lost.stream())
                .filter(brief -> brief.item().accepted())
                .count();
        long open = gained.size() + lost.size() - reviewed;
        if (reviewed > 0 || open == 0 && notes.diffs().stream().allMatch(Diff::complete)) {
            parts.add(new Part.Line(
                    Part.Tone.PLAIN,
                    reviewed == 0
                            ? "Nothing is marked as needing attention."
                            : "Needing attention: " + open + " new, " + reviewed + " reviewed."));
        }
        for (Harm harm : Harm.values()) {
            if (harm == Harm.RISKY) {
                section("May be lost", lost.stream(), parts);
            }
            section(
                    harm.entriesTitle,
                    gained.stream()
                            .filter(brief -> Harm.of(brief.item()) == harm)
                            .sorted(Comparator.comparing(brief ->
                                    harm == Harm.RISKY ? brief.item().risks().get(0) : Risk.REMOVAL)),
                    parts);
        }
        return parts;
    }

    private static Part.Brief brief(@Nullable String project, @Nullable String version, Item item) {
        return new Part.Brief((Table.orEmpty(project) + " " + Table.orEmpty(version)).strip(), item);
    }

    private static void section(String title, Stream<Part.Brief> briefs, List<Part> parts) {
        List<Part.Brief> open = briefs.filter(brief -> !brief.item().accepted()).toList();
        if (!open.isEmpty()) {
            parts.add(new Part.Heading(2, title, null, true));
            parts.addAll(open);
        }
    }
}
