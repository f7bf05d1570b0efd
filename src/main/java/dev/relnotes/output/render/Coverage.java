package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import java.util.List;
import java.util.stream.Collectors;

/** What was read and searched for an upgrade. A diff says so in notices that start with "Read: " and "Searched: ". */
public final class Coverage {
    private static final String READ = "Read: ";
    private static final String SEARCHED = "Searched: ";

    private Coverage() {}

    /**
     * For example "Read: 14 releases, UPGRADE.md. Searched: 3 files in apps/rocket." It is empty if nothing was read.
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

    /** A document that an earlier relnotes stored has no such notice, but its hits show that there was a search. */
    public static boolean wasSearched(ProjectDiff upgrade) {
        return !joined(upgrade.diff(), SEARCHED).isEmpty()
                || upgrade.items().anyMatch(item -> !item.hits().isEmpty());
    }

    /**
     * Whether the diff only carries a notice, and no notes were read for it. That holds for an ignored upgrade, for a
     * rebuild, and for the changed versions that belong to no known upgrade.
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
