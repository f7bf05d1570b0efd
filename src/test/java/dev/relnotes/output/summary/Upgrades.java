package dev.relnotes.output.summary;

import dev.relnotes.Relnotes;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Layout;
import dev.relnotes.model.Note;
import dev.relnotes.model.Output;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds upgrades from 1.0.0 to 1.1.0 straight from the model, so that the tests do not depend on the parser. */
final class Upgrades {
    private Upgrades() {}

    /** An entry whose Markdown is its first line, and then its details as a list. */
    static Entry.Builder entry(String markdown) {
        List<String> lines = markdown.replace("`", "").lines().toList();
        return Entry.builder()
                .markdown(markdown)
                .text(lines.get(0))
                .details(lines.stream()
                        .skip(1)
                        .map(line -> line.replaceFirst("^- ", ""))
                        .toList());
    }

    static Entry.Builder found(Entry.Builder entry, String name, int line) {
        return entry.subjects(List.of(name)).hits(List.of(new Hit(name, "values.yaml", line)));
    }

    static Entry unreadKey(String key, int line) {
        return found(entry("Chart 1.1.0 no longer reads `" + key + "`."), key, line)
                .evidence(Evidence.CHART)
                .risks(List.of(Risk.REMOVAL))
                .build();
    }

    static ReleaseNotes upgrade(String project, Entry... entries) {
        return upgrade(project, List.of(entries), List.of());
    }

    static ReleaseNotes upgrade(String project, List<Entry> entries, List<Note> notes) {
        Release release = Release.builder()
                .project(project)
                .version("1.1.0")
                .entries(entries)
                .notes(notes)
                .build();
        Diff diff = new Diff(project, "1.0.0", "1.1.0", List.of(), List.of(), List.of(), true, null);
        return new ReleaseNotes(List.of(release), List.of(diff));
    }

    static ReleaseNotes with(ReleaseNotes upgrade, UnaryOperator<Diff.Builder> change) {
        return new ReleaseNotes(
                upgrade.releases(),
                List.of(change.apply(upgrade.diffs().get(0).toBuilder()).build()));
    }

    static String summary(ReleaseNotes... upgrades) {
        return summaryWithin(Long.MAX_VALUE, upgrades);
    }

    static String summaryWithin(long maxBytes, ReleaseNotes... upgrades) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            Relnotes.write(
                    ReleaseNotes.joined(List.of(upgrades)), Output.MD, new Layout(null, maxBytes, true, false), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    /** The summary's list items, without their dash and their version. */
    static List<String> lines(ReleaseNotes upgrade) {
        return summary(upgrade)
                .lines()
                .filter(line -> line.startsWith("- "))
                .map(line -> line.substring(2).replace(" (1.1.0)", ""))
                .toList();
    }
}
