package dev.relnotes.render;

import dev.relnotes.model.Entry;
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

    static boolean needsAttention(Entry entry) {
        return entry.risky() || entry.kind() == Kind.SECURITY;
    }

    /** Breaking changes and upgrade notes, risky entries, security fixes. */
    void attention(int level, List<Release> releases, Place place) {
        List<Row> rows = ReleaseNotes.of(releases).rows();
        section(
                new Part.Heading(level, "Breaking changes", null, true),
                rows.stream().filter(row -> row.entry().breaking()).toList(),
                true,
                place);
        notes(level, releases, true, place);
        section(
                new Part.Heading(level, "Risky changes", null, true),
                rows.stream()
                        .filter(row -> row.entry().risky() && !row.entry().breaking())
                        .toList(),
                true,
                place);
        section(
                new Part.Heading(level, "Security", null, true),
                rows.stream()
                        .filter(row ->
                                needsAttention(row.entry()) && !row.entry().risky())
                        .toList(),
                false,
                place);
    }

    /** The entries that need no attention. */
    void rest(int level, List<Release> releases, GroupBy groupBy, Place place, boolean foldBumps) {
        List<Row> all = ReleaseNotes.of(releases).rows().stream()
                .filter(row -> !needsAttention(row.entry()))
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
            Entry entry = row.entry();
            List<String> labels =
                    new ArrayList<>(showKind ? List.of(entry.kind().id()) : List.of());
            if (!entry.risks().isEmpty()) {
                labels.add("risk: " + entry.risks().stream().map(Risk::id).collect(Collectors.joining(", ")));
            }
            if (entry.accepted()) {
                labels.add("accepted");
            }
            parts.add(new Part.Change(
                    row, labels, place == Place.NONE ? null : place(row.project(), row.version(), place)));
        }
    }

    void notes(int level, List<Release> releases, boolean urgent, Place place) {
        String topic = null;
        for (Release release : releases) {
            for (Note note : release.notes()) {
                if (note.urgent() != urgent) {
                    continue;
                }
                if (topic == null) {
                    parts.add(new Part.Heading(level, urgent ? "Upgrade notes" : "Notes", null, urgent));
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
