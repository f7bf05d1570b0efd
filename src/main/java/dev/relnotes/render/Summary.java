package dev.relnotes.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The counts that open a diff and a report. */
final class Summary {
    private Summary() {}

    /** @param alone whether the diff has the page to itself; in a report, what needs attention is further up */
    static String of(ReleaseNotes notes, boolean alone) {
        Diff diff = notes.diffs().get(0);
        List<Entry> entries = entries(notes);
        String range = diff.from() == null ? "" : diff.from() + " → " + diff.to();
        String subject = ((alone ? Table.orEmpty(diff.project()) : "") + " " + range).strip();
        StringBuilder line = new StringBuilder(subject.isEmpty() ? "" : subject + ": ");
        line.append(plural(entries.size(), diff.from() == null ? "new or reworded change" : "change"));
        if (!entries.isEmpty()) {
            line.append(" (")
                    .append(Table.count(entries, Entry::breaking))
                    .append(" breaking, ")
                    .append(Table.count(entries, Entry::risky))
                    .append(" risky, ")
                    .append(Table.count(entries, entry -> entry.kind() == Kind.SECURITY))
                    .append(" security")
                    .append(!alone && entries.stream().anyMatch(Page::needsAttention) ? ", listed above)" : ")");
        }
        long urgent = notes.releases().stream()
                .flatMap(release -> release.notes().stream())
                .filter(Note::urgent)
                .count();
        line.append(urgent == 0 ? "." : " and " + plural(urgent, "upgrade note") + ".");
        if (!diff.alreadyHad().isEmpty()) {
            line.append(" Left out: ")
                    .append(diff.alreadyHad().size())
                    .append(" that ")
                    .append(diff.from())
                    .append(" already had.");
        }
        return line.toString();
    }

    static Table table(ReleaseNotes notes) {
        List<List<String>> rows = new ArrayList<>();
        for (Diff diff : notes.diffs()) {
            List<Entry> entries = entries(notes.partOf(diff));
            List<String> row = new ArrayList<>(List.of(
                    Table.orEmpty(diff.project())
                            + (diff.error() != null ? " (failed)" : diff.complete() ? "" : " (incomplete)"),
                    Table.orEmpty(diff.from()),
                    Table.orEmpty(diff.to())));
            row.addAll(
                    diff.error() != null
                            ? Collections.nCopies(5, "?")
                            : List.of(
                                    Table.count(entries, Entry::breaking),
                                    Table.count(entries, Entry::risky),
                                    Table.count(entries, entry -> entry.kind() == Kind.SECURITY),
                                    Table.count(entries, entry -> entry.kind() == Kind.FEATURE),
                                    Table.count(entries, entry -> entry.kind() == Kind.FIX)));
            rows.add(row);
        }
        return new Table(List.of("project", "from", "to", "breaking", "risky", "security", "features", "fixes"), rows);
    }

    private static List<Entry> entries(ReleaseNotes notes) {
        return notes.rows().stream().map(Row::entry).toList();
    }

    static String plural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
