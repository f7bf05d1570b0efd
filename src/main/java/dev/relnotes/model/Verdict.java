package dev.relnotes.model;

import java.util.List;

/**
 * The answer to "must I do something about this upgrade?". The constants are in order from the worst to the best, and
 * an upgrade has the first that holds. What the user has accepted does not count.
 */
public enum Verdict {
    /** An item names something that the user's own files use. */
    AFFECTED,
    /** An item is breaking, though nothing that it names was found in the user's files. */
    BREAKING,
    /** Some notes were not seen, the project failed, or it is a major upgrade for which no notes say what breaks. */
    UNKNOWN,
    /** None of the others holds. */
    CLEAR;

    /** The verdict on one upgrade, given its diff and its releases. {@link ReleaseNotes#partOf} gives the releases. */
    public static Verdict of(Diff diff, List<Release> releases) {
        List<Item> open = releases.stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> !item.accepted())
                .toList();
        if (open.stream().anyMatch(item -> !item.hits().isEmpty())) {
            return AFFECTED;
        }
        if (open.stream().anyMatch(Item::breaking)) {
            return BREAKING;
        }
        boolean unexplained = diff.gapsAndMajor().stream().anyMatch(gap -> !gap.accepted());
        return unexplained || diff.error() != null ? UNKNOWN : CLEAR;
    }

    /** The name in output. */
    public String id() {
        return Names.of(this);
    }
}
