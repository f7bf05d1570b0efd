package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Tells which release notes were read for an upgrade, and which of the user's files were searched. Both are stored in
 * the upgrade's notices that start with "Read: " and "Searched: ".
 */
public final class Coverage {
    private static final String READ = "Read: ";
    private static final String SEARCHED = "Searched: ";

    private Coverage() {}

    /**
     * Says what was looked at for an upgrade, for example "Read: 14 releases, UPGRADE.md. Searched: 3 files in
     * apps/rocket." The text is empty if nothing was read.
     */
    public static String of(ProjectDiff upgrade) {
        String read = joined(upgrade.diff(), READ);
        String searched = joined(upgrade.diff(), SEARCHED);
        if (read.isEmpty() && upgrade.releases().isEmpty()) {
            return Words.around(SEARCHED, searched, ".");
        }
        if (read.isEmpty()) {
            read = Words.plural(upgrade.releases().size(), "release");
        }
        String files = wasSearched(upgrade) ? Words.around(SEARCHED, searched, ".") : "Your files were not searched.";
        return Words.join(" ", READ + read + ".", files);
    }

    /**
     * Whether the user's files were searched for an upgrade. JSON from an older relnotes has no "Searched: " notice, so
     * any match in the user's files also counts as proof.
     */
    public static boolean wasSearched(ProjectDiff upgrade) {
        return !joined(upgrade.diff(), SEARCHED).isEmpty()
                || upgrade.items().anyMatch(item -> !item.hits().isEmpty());
    }

    /**
     * Whether a project in the report only carries a notice, and no release notes were read for it. That holds for an
     * ignored upgrade, for an image that was rebuilt under the same version, and for changed versions that belong to no
     * known package.
     */
    public static boolean isOnlyNotice(ProjectDiff upgrade) {
        Diff diff = upgrade.diff();
        boolean nothingRead = upgrade.releases().isEmpty() && joined(diff, READ).isEmpty();
        return nothingRead && diff.complete() && !otherNotices(diff).isEmpty();
    }

    public static List<String> otherNotices(Diff diff) {
        return diff.notices().stream()
                .filter(notice -> !notice.startsWith(READ) && !notice.startsWith(SEARCHED))
                .toList();
    }

    private static String joined(Diff diff, String start) {
        return diff.notices().stream()
                .filter(notice -> notice.startsWith(start))
                .map(notice -> notice.substring(start.length()))
                .collect(Collectors.joining(", "));
    }
}
