package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import dev.relnotes.model.Update;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows of text under a header. */
public record Table(List<String> header, List<List<String>> rows) {
    private static final int MOST_FILES_NAMED = 2;

    public static Table ofEntries(ReleaseNotes notes) {
        List<List<String>> rows = new ArrayList<>();
        for (Row row : notes.rows()) {
            Entry entry = row.entry();
            rows.add(List.of(
                    orEmpty(row.project()),
                    orEmpty(row.version()),
                    entry.kind().id(),
                    Boolean.toString(entry.breaking()),
                    String.join(",", entry.components()),
                    entry.prs().stream()
                            .map(pr -> Integer.toString(pr.number()))
                            .collect(Collectors.joining(",")),
                    String.join(",", entry.authors()),
                    entry.text()));
        }
        return new Table(List.of("project", "version", "kind", "breaking", "component", "pr", "author", "text"), rows);
    }

    /**
     * Builds a table with a row for each release and a count for every kind of change. Kinds that never occur keep
     * their columns, since a script needs the same columns every time.
     */
    public static Table ofVersions(List<Release> releases) {
        return ofVersions(releases, EnumSet.allOf(Kind.class));
    }

    /**
     * Builds the table of releases for a human reader. It has no column for a kind of change that never occurs, and
     * none for tags that only repeat the version.
     */
    public static Table ofVersionsInBrief(List<Release> releases) {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        releases.forEach(release -> release.entries().forEach(entry -> kinds.add(entry.kind())));
        Table table = ofVersions(releases, kinds);
        return releases.stream().anyMatch(Table::hasOwnTag) ? table : table.columns(0, table.header.indexOf("tag"));
    }

    /** Returns a table with only the columns from the index {@code start}, inclusive, to {@code end}, exclusive. */
    Table columns(int start, int end) {
        return new Table(
                header.subList(start, end),
                rows.stream().map(row -> row.subList(start, end)).toList());
    }

    static boolean hasOwnTag(Release release) {
        return release.tag() != null && !release.tag().equals(release.version());
    }

    private static Table ofVersions(List<Release> releases, Set<Kind> kinds) {
        List<String> header = new ArrayList<>(List.of("version", "date", "previous", "entries", "breaking"));
        kinds.forEach(kind -> header.add(kind.id()));
        header.add("tag");
        List<List<String>> rows = new ArrayList<>();
        for (Release release : releases) {
            List<String> row = new ArrayList<>(List.of(
                    orEmpty(release.version()),
                    orEmpty(release.date()),
                    orEmpty(release.previous()),
                    count(release.entries(), entry -> true),
                    count(release.entries(), Entry::breaking)));
            kinds.forEach(kind -> row.add(count(release.entries(), entry -> entry.kind() == kind)));
            row.add(orEmpty(release.tag()));
            rows.add(row);
        }
        return new Table(header, rows);
    }

    public static Table ofFindings(List<Warning> findings) {
        return new Table(
                List.of("source", "line", "rule", "message"),
                findings.stream()
                        .map(finding -> List.of(
                                orEmpty(finding.source()),
                                Integer.toString(finding.line()),
                                finding.rule().id(),
                                finding.message()))
                        .toList());
    }

    /**
     * Builds the table of upgraded packages for {@code relnotes bumps}. Its first four columns are those of relnotes
     * 0.2.0, so that a script that counts columns keeps working.
     */
    public static Table ofBumps(List<Update> updates) {
        return ofBumps(updates, files -> String.join(",", files));
    }

    private static Table ofBumps(List<Update> updates, Function<List<String>, String> scopeCell) {
        return new Table(
                List.of("name", "from", "to", "repo", "type", "source", "file", "line", "scope"),
                updates.stream()
                        .map(update -> bump(update, scopeCell.apply(update.scope())))
                        .toList());
    }

    /**
     * Builds the table of upgraded packages for a human reader. If they come from a pull request's description, which
     * names no files, the columns about files are left out.
     */
    public static Table ofBumpsInBrief(List<Update> updates) {
        Table table = ofBumps(updates, Table::filesInBrief);
        boolean fromFiles = updates.stream().anyMatch(update -> update.file() != null);
        return fromFiles ? table : table.columns(0, table.header.indexOf("type"));
    }

    /** A real upgrade may be configured by a hundred files, whose paths would make the table unreadable. */
    private static String filesInBrief(List<String> files) {
        return files.size() > MOST_FILES_NAMED ? Words.plural(files.size(), "file") : String.join(", ", files);
    }

    private static List<String> bump(Update update, String scope) {
        return List.of(
                update.name(),
                orEmpty(update.from()),
                orEmpty(update.to()),
                orEmpty(update.repo()),
                update.type() == null ? "" : update.type().id(),
                orEmpty(update.source()),
                orEmpty(update.file()),
                update.file() == null ? "" : Integer.toString(update.line()),
                scope);
    }

    static String count(List<Entry> entries, Predicate<Entry> test) {
        return Long.toString(entries.stream().filter(test).count());
    }

    public static String orEmpty(@Nullable String text) {
        return Objects.requireNonNullElse(text, "");
    }
}
