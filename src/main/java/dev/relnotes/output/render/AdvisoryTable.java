package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A table of the security advisories, such as CVEs, whose fix an upgrade gains or may lose. An advisory that both the
 * old and the new version fix is left out.
 *
 * @param projects the project of each of the table's rows
 */
public record AdvisoryTable(Table table, List<String> projects) implements Part {
    public static final String ADVISORY = "advisory";

    /**
     * Builds the table with a row for each security advisory. It has a column for the project only in the output of
     * {@code relnotes report}.
     */
    static AdvisoryTable of(ReleaseNotes notes) {
        List<List<String>> rows = new ArrayList<>();
        for (ProjectDiff upgrade : ProjectDiff.allOf(notes)) {
            String project = Table.orEmpty(upgrade.diff().project());
            lost(upgrade).forEach((id, version) -> rows.add(List.of(project, id, version, "may be lost")));
            String fate = upgrade.isDowngrade() ? "given up" : "gained";
            gained(upgrade).forEach((id, version) -> rows.add(List.of(project, id, version, fate)));
        }
        Table table = new Table(List.of("project", ADVISORY, "fixed in", "the fix is"), rows);
        return new AdvisoryTable(
                Layouts.isReport(notes)
                        ? table
                        : table.columns(1, table.header().size()),
                rows.stream().map(row -> row.get(0)).toList());
    }

    /**
     * Finds the security advisories that the user's current version fixes and the new version is not known to fix. Each
     * is mapped to the release that fixed it.
     */
    public static Map<String, String> lost(ProjectDiff upgrade) {
        Map<String, String> lost = fixedIn(upgrade.diff().onlyInFrom());
        fixedBy(upgrade.releases()).keySet().forEach(lost::remove);
        fixedIn(upgrade.diff().alreadyHad()).keySet().forEach(lost::remove);
        return lost;
    }

    private static Map<String, String> gained(ProjectDiff upgrade) {
        Map<String, String> gained = fixedBy(upgrade.releases());
        fixedIn(upgrade.diff().onlyInFrom()).keySet().forEach(gained::remove);
        fixedIn(upgrade.diff().alreadyHad()).keySet().forEach(gained::remove);
        return gained;
    }

    /**
     * Maps each security advisory to the earliest release that fixes it. The releases come newest first, so an older
     * one overwrites a newer one.
     */
    private static Map<String, String> fixedBy(List<Release> releases) {
        Map<String, String> versions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        releases.forEach(release -> release.items().forEach(item -> put(item, release.version(), versions)));
        return versions;
    }

    private static Map<String, String> fixedIn(List<Row> rows) {
        Map<String, String> versions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        rows.forEach(row -> put(row.entry(), row.version(), versions));
        return versions;
    }

    private static void put(Item item, @Nullable String version, Map<String, String> versions) {
        advisories(item).forEach(id -> versions.put(id, Table.orEmpty(version)));
    }

    /**
     * Returns the ids of the security advisories that a change fixes. A note that only says "not affected by
     * CVE-2026-1" fixes none.
     */
    public static List<String> advisories(Item item) {
        if (!item.security()) {
            return List.of();
        }
        return item instanceof Entry entry ? entry.advisories() : StoredImpact.advisories((Note) item);
    }
}
