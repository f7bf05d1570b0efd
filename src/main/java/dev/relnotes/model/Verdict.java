package dev.relnotes.model;

import java.util.List;

/**
 * The answer to "must I do something about this upgrade?". The constants are in order from the worst to the best, and
 * an upgrade has the first that holds. What the user has accepted does not count.
 */
public enum Verdict {
    /** A change in the upgrade names a flag, key or other name that the user's own files use. */
    AFFECTED,
    /** The upgrade has a breaking change, though nothing that the change names was found in the user's files. */
    BREAKING,
    /**
     * The upgrade's effect is unknown: some release notes are missing, the project could not be loaded, or it is a
     * major upgrade for which no notes say what breaks.
     */
    UNKNOWN,
    /**
     * The upgrade needs no action: nothing in it is breaking, affects the user's files or went unchecked, apart from
     * what the user has accepted.
     */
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

    /** The name of this verdict on an upgrade in the output, such as "breaking" or "clear". */
    public String id() {
        return Names.of(this);
    }
}
