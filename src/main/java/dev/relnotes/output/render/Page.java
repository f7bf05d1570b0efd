package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.GroupBy;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Collects the headings and changes of the Markdown or HTML output, a section at a time. An empty section is left out.
 */
final class Page {
    final List<Part> parts = new ArrayList<>();
    private final UnaryOperator<List<Row>> condense;

    /** What is shown beside a change to say where it comes from: nothing, its version, or its project and version. */
    enum Place {
        NONE,
        VERSION,
        PROJECT_AND_VERSION;

        /**
         * Chooses whether changes are labelled with their version alone or also with their project. The project is
         * added in a report, and when the notes cover several projects.
         */
        static Place in(ReleaseNotes notes) {
            boolean several = notes.diffs().isEmpty()
                    && notes.releases().stream()
                                    .map(Release::project)
                                    .distinct()
                                    .count()
                            > 1;
            return several || Layouts.isReport(notes) ? PROJECT_AND_VERSION : VERSION;
        }

        String of(@Nullable String project, @Nullable String version) {
            return switch (this) {
                case NONE -> "";
                case VERSION -> Table.orEmpty(version);
                case PROJECT_AND_VERSION -> Words.join(" ", project, version);
            };
        }
    }

    Page(UnaryOperator<List<Row>> condense) {
        this.condense = condense;
    }

    void heading(int level, String text) {
        parts.add(new Part.Heading(level, text, null, false));
    }

    void line(Part.Tone tone, String text) {
        parts.add(new Part.Line(tone, text));
    }

    /**
     * Adds the sections for the changes that need attention, most harmful first. A change appears only in the first
     * section that it fits.
     *
     * @param lost adds the section of fixes that the upgrade may lose, which comes before the risky changes
     */
    void attention(int level, List<Release> releases, Place place, Runnable lost) {
        for (Harm harm : Harm.values()) {
            if (harm == Harm.RISKY) {
                lost.run();
            }
            List<Row> rows = ReleaseNotes.of(releases).rows().stream()
                    .filter(row -> Harm.of(row.entry()) == harm)
                    .sorted(Comparator.comparing(Row::entry, Harm.WORST_FIRST))
                    .toList();
            section(new Part.Heading(level, harm.entriesTitle, null, true), rows, Labels::withKind, place);
            notes(level, releases, harm, place);
        }
    }

    /**
     * Adds the changes that need no special attention, in a section for each kind, release or component, followed by
     * the releases' remaining prose.
     */
    void rest(int level, List<Release> releases, GroupBy groupBy, Place place) {
        List<Row> rows = ReleaseNotes.of(releases).rows().stream()
                .filter(row -> !row.entry().needsAttention())
                .toList();
        Map<String, List<Row>> groups =
                groupBy == GroupBy.COMPONENT ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new LinkedHashMap<>();
        if (groupBy == GroupBy.KIND) {
            Arrays.stream(Kind.values()).forEach(kind -> groups.put(title(kind), new ArrayList<>()));
        }
        for (Row row : groupBy == GroupBy.RELEASE ? rows : condense.apply(rows)) {
            titles(row, groupBy, place)
                    .forEach(title -> groups.computeIfAbsent(title, unused -> new ArrayList<>())
                            .add(row));
        }
        groups.forEach((title, members) -> section(
                new Part.Heading(level, title, null, false),
                members,
                groupBy == GroupBy.KIND ? Labels::of : Labels::withKind,
                groupBy == GroupBy.RELEASE ? Place.NONE : place));
        notes(level, releases, null, place);
    }

    private static List<String> titles(Row row, GroupBy groupBy, Place place) {
        List<String> components = row.entry().components();
        return switch (groupBy) {
            case KIND -> List.of(title(row.entry().kind()));
            case RELEASE -> List.of(place.of(row.project(), version(row.version())));
            case COMPONENT -> components.isEmpty() ? List.of("(no component)") : components;
        };
    }

    void section(Part.Heading heading, List<Row> rows, Function<Entry, List<String>> labels, Place place) {
        if (!rows.isEmpty()) {
            parts.add(heading);
        }
        rows.forEach(row ->
                parts.add(new Part.Change(row, labels.apply(row.entry()), place.of(row.project(), row.version()))));
    }

    /**
     * Adds the paragraphs of release notes whose most serious reason for attention is {@code harm}, such as that they
     * are breaking. Null selects those that need no attention.
     */
    private void notes(int level, List<Release> releases, @Nullable Harm harm, Place place) {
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
                String own = Words.join(": ", place.of(release.project(), release.version()), note.section());
                if (!own.equals(topic)) {
                    heading(level + 1, own.isEmpty() ? "General" : own);
                }
                topic = own;
                parts.add(new Part.Prose(release, note));
            }
        }
    }

    static String version(@Nullable String version) {
        return Objects.requireNonNullElse(version, "No version");
    }

    /**
     * Returns the heading for a kind of change, such as "Fixes". When relnotes parses its own Markdown, each heading
     * must be recognised as the same kind again.
     */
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
