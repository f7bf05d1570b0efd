package dev.relnotes.output.render;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import java.util.ArrayList;
import java.util.List;

/** Names an upgrade and gives its verdict in words: "rocket 1.3.1 → 2.0.0" and "2 of your settings are affected". */
public final class Headline {
    private Headline() {}

    public static String subject(ProjectDiff upgrade) {
        Diff diff = upgrade.diff();
        String direction = upgrade.isDowngrade() ? "(a downgrade)" : "";
        return Words.join(" ", diff.project(), Words.join(" → ", diff.from(), diff.to()), direction);
    }

    public static String verdict(ProjectDiff upgrade) {
        List<Item> open = upgrade.items().filter(item -> !item.accepted()).toList();
        return switch (upgrade.verdict()) {
            case AFFECTED -> affected(open);
            case BREAKING ->
                Coverage.wasSearched(upgrade) ? "breaking changes, none found in your files" : "breaking changes";
            case UNKNOWN -> unknown(upgrade.diff());
            case CLEAR -> clear(open, upgrade);
        };
    }

    /**
     * Writes a headline such as "2 of your settings are affected". A name that one file has on many lines counts as one
     * setting.
     */
    private static String affected(List<Item> open) {
        long settings = open.stream()
                .flatMap(item -> item.hits().stream())
                .map(hit -> List.of(hit.file(), hit.subject()))
                .distinct()
                .count();
        return settings + (settings == 1 ? " of your settings is affected" : " of your settings are affected");
    }

    private static String unknown(Diff diff) {
        if (diff.error() != null || Caveats.isUnchecked(diff)) {
            return "unknown, since it could not be checked";
        }
        if (diff.gaps().stream().allMatch(Gap::accepted)) {
            return "unknown, since no notes say what this major upgrade breaks";
        }
        return "unknown, since part of it was not checked";
    }

    private static String clear(List<Item> open, ProjectDiff upgrade) {
        List<String> extras = new ArrayList<>();
        if (open.stream().anyMatch(Item::security)) {
            extras.add(upgrade.isDowngrade() ? "security fixes that are given up" : "security fixes");
        }
        if (open.stream().anyMatch(Item::risky)) {
            extras.add("risky changes");
        }
        if (upgrade.diff().onlyInFrom().stream().anyMatch(row -> !row.entry().accepted())) {
            extras.add("changes that may be lost");
        }
        return "clear" + Words.around(", with ", Words.all(extras), "");
    }
}
