package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The counts that open a diff. */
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
                    .append(Table.count(entries, Entry::security))
                    .append(" security")
                    .append(!alone && entries.stream().anyMatch(Entry::needsAttention) ? ", listed above)" : ")");
        }
        List<Note> prose = notes.releases().stream()
                .flatMap(release -> release.notes().stream())
                .toList();
        List<String> alsoNotes = new ArrayList<>();
        for (Harm harm : List.of(Harm.BREAKING, Harm.SECURITY, Harm.RISKY)) {
            long count = prose.stream()
                    .filter(note -> harm == Harm.SECURITY
                            ? note.security()
                            : harm == Harm.BREAKING ? note.urgent() : !note.urgent() && note.risky())
                    .count();
            if (count > 0) {
                alsoNotes.add(
                        plural(count, harm.notesTitle.toLowerCase(Locale.ROOT).replace("notes", "note")));
            }
        }
        line.append(alsoNotes.isEmpty() ? "." : " and " + String.join(", ", alsoNotes) + ".");
        if (isUnmarkedMajor(notes)) {
            line.append(" This is a new major version, yet its notes mark nothing as breaking: read them all.");
        }
        if (!diff.alreadyHad().isEmpty()) {
            line.append(" Left out: ")
                    .append(diff.alreadyHad().size())
                    .append(" that ")
                    .append(diff.from())
                    .append(" already had.");
        }
        return line.toString();
    }

    static boolean isUnmarkedMajor(ReleaseNotes notes) {
        Diff diff = notes.diffs().get(0);
        Version from = Version.parse(diff.from());
        Version to = Version.parse(diff.to());
        return from != null
                && to != null
                && !to.equals(Version.UNRELEASED)
                && to.number(0) > from.number(0)
                && diff.error() == null
                && notes.releases().stream()
                        .flatMap(release -> release.items().stream())
                        .noneMatch(Item::breaking);
    }

    private static List<Entry> entries(ReleaseNotes notes) {
        return notes.rows().stream().map(Row::entry).toList();
    }

    static String plural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
