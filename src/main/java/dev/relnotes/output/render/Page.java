package dev.relnotes.output.render;

import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the parts of a page, a section at a time. A section with nothing in it is left out. */
final class Page {
    final List<Part> parts = new ArrayList<>();

    /** What is shown beside each entry, besides its risks. */
    enum Place {
        NONE,
        VERSION,
        PROJECT_AND_VERSION
    }

    void heading(int level, String text) {
        parts.add(new Part.Heading(level, text, null, false));
    }

    void line(Part.Tone tone, String text) {
        parts.add(new Part.Line(tone, text));
    }

    /**
     * What needs attention, in the order of harm. An item stands in the first section that it belongs to.
     *
     * @param lost the section of what the upgrade may lose, which comes before the risks
     */
    void attention(int level, List<Release> releases, Place place, Runnable lost) {
        for (Harm harm : Harm.values()) {
            if (harm == Harm.RISKY) {
                lost.run();
            }
            List<Row> rows = ReleaseNotes.of(releases).rows().stream()
                    .filter(row -> Harm.of(row.entry()) == harm)
                    .sorted(Comparator.comparing(
                            row -> harm == Harm.RISKY ? row.entry().risks().get(0) : Risk.REMOVAL))
                    .toList();
            section(new Part.Heading(level, harm.entriesTitle, null, true), rows, true, place);
            notes(level, releases, harm, place);
        }
    }

    /** The entries that need no attention. */
    void rest(int level, List<Release> releases, GroupBy groupBy, Place place, boolean foldBumps) {
        List<Row> all = ReleaseNotes.of(releases).rows().stream()
                .filter(row -> !row.entry().needsAttention())
                .toList();
        List<Row> rows = foldBumps && groupBy != GroupBy.RELEASE ? Bumps.fold(all) : all;
        Map<String, List<Row>> groups =
                groupBy == GroupBy.COMPONENT ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new LinkedHashMap<>();
        for (Row row : groupBy == GroupBy.KIND
                ? rows.stream()
                        .sorted(Comparator.comparing(row -> row.entry().kind()))
                        .toList()
                : rows) {
            List<String> titles = switch (groupBy) {
                case KIND -> List.of(title(row.entry().kind()));
                case RELEASE ->
                    List.of(
                            place == Place.PROJECT_AND_VERSION
                                    ? place(row.project(), row.version(), place)
                                    : version(row.version()));
                case COMPONENT ->
                    row.entry().components().isEmpty()
                            ? List.of("(no component)")
                            : row.entry().components();
            };
            titles.forEach(title ->
                    groups.computeIfAbsent(title, unused -> new ArrayList<>()).add(row));
        }
        groups.forEach((title, members) -> section(
                new Part.Heading(level, title, null, false),
                members,
                groupBy != GroupBy.KIND,
                groupBy == GroupBy.RELEASE ? Place.NONE : place));
    }

    void section(Part.Heading heading, List<Row> rows, boolean showKind, Place place) {
        if (!rows.isEmpty()) {
            parts.add(heading);
        }
        for (Row row : rows) {
            List<String> labels =
                    new ArrayList<>(showKind ? List.of(row.entry().kind().id()) : List.of());
            labels.addAll(Labels.of(row.entry()));
            parts.add(new Part.Change(
                    row, labels, place == Place.NONE ? null : place(row.project(), row.version(), place)));
        }
    }

    /** @param harm null for the notes that need no attention */
    void notes(int level, List<Release> releases, @Nullable Harm harm, Place place) {
        String topic = null;
        for (Release release : releases) {
            for (Note note : release.notes()) {
                if (Harm.of(note) != harm) {
                    continue;
                }
                if (topic == null) {
                    parts.add(new Part.Heading(level, harm == null ? "Notes" : harm.notesTitle, null, harm != null));
                    topic = "";
                }
                String own = Stream.of(
                                place(release.project(), release.version(), place), Table.orEmpty(note.section()))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(": "));
                if (!own.equals(topic)) {
                    heading(level + 1, own.isEmpty() ? "General" : own);
                }
                topic = own;
                parts.add(new Part.Prose(release, note));
            }
        }
    }

    private static String place(@Nullable String project, @Nullable String version, Place place) {
        return place == Place.NONE
                ? ""
                : ((place == Place.PROJECT_AND_VERSION ? Table.orEmpty(project) : "") + " " + Table.orEmpty(version))
                        .strip();
    }

    static String version(@Nullable String version) {
        return version == null ? "No version" : version;
    }

    /** These are words that the reader's vocabulary knows as the same kinds. */
    private static String title(Kind kind) {
        return switch (kind) {
            case FEATURE -> "Features";
            case FIX -> "Fixes";
            case SECURITY -> "Security";
            case DEPRECATION -> "Deprecations";
            case REMOVAL -> "Removals";
            case API -> "API changes";
            case PERFORMANCE -> "Performance";
            case DEPENDENCY -> "Dependencies";
            case DOCS -> "Documentation";
            case TEST -> "Tests";
            case REFACTOR -> "Refactoring";
            case CHORE -> "Chores";
            case CHANGE -> "Changes";
        };
    }
}
