package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Row;
import java.util.List;
import java.util.function.Predicate;

/** Writes the sentence at the top of an upgrade's output, which counts its changes. */
final class Counts {
    private Counts() {}

    /**
     * Writes the opening sentence for output that covers a single upgrade, such as "rocket 1.3.1 → 2.0.0: 12 changes (1
     * breaking, ...)."
     */
    static String alone(ProjectDiff upgrade) {
        return counts(upgrade, Table.orEmpty(upgrade.diff().project()), "");
    }

    /**
     * Writes the sentence that counts one project's changes in a report on several projects, where the changes that
     * need attention are listed further up the page.
     */
    static String inReport(ProjectDiff upgrade) {
        if (upgrade.diff().error() != null) {
            return "Failed: " + upgrade.diff().error();
        }
        if (Coverage.isOnlyNotice(upgrade)
                || (Caveats.isUnchecked(upgrade.diff()) && upgrade.releases().isEmpty())) {
            return "Not checked.";
        }
        return counts(upgrade, "", entries(upgrade).stream().anyMatch(Entry::needsAttention) ? ", listed above" : "");
    }

    private static String counts(ProjectDiff upgrade, String project, String whereListed) {
        Diff diff = upgrade.diff();
        List<Entry> entries = entries(upgrade);
        String subject = Words.join(" ", project, Words.around("", diff.from(), " → " + diff.to()));
        StringBuilder line = new StringBuilder(Words.around("", subject, ": "));
        line.append(Words.plural(entries.size(), diff.from() == null ? "new or reworded change" : "change"));
        if (!entries.isEmpty()) {
            line.append(" (%s breaking, %s risky, %s security%s)"
                    .formatted(
                            Table.count(entries, Entry::breaking),
                            Table.count(entries, Entry::risky),
                            Table.count(entries, Entry::security),
                            whereListed));
        }
        String notes = Words.join(
                ", ",
                notes(upgrade, Note::urgent, "upgrade note"),
                notes(upgrade, Note::security, "security note"),
                notes(upgrade, note -> note.risky() && !note.urgent(), "risky note"));
        line.append(Words.around(" and ", notes, "")).append('.');
        line.append(" Verdict: ").append(Headline.verdict(upgrade)).append('.');
        if (!diff.alreadyHad().isEmpty()) {
            line.append(" Left out: " + diff.alreadyHad().size() + " that " + diff.from() + " already had.");
        }
        return line.toString();
    }

    private static String notes(ProjectDiff upgrade, Predicate<Note> test, String noun) {
        long count = upgrade.releases().stream()
                .flatMap(release -> release.notes().stream())
                .filter(test)
                .count();
        return count == 0 ? "" : Words.plural(count, noun);
    }

    private static List<Entry> entries(ProjectDiff upgrade) {
        return upgrade.document().rows().stream().map(Row::entry).toList();
    }
}
