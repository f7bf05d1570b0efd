package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.attribution.AttributionStyle;
import dev.relnotes.parse.attribution.Mentions;
import java.util.List;
import java.util.Set;

/** Recognises a release that the tool Changesets wrote, the only place where "Major Changes" means breaking changes. */
final class Changesets {
    private static final Set<String> HEADINGS = Set.of("Major Changes", "Minor Changes", "Patch Changes");

    private Changesets() {}

    static boolean headsBreakingChanges(Block heading, List<Block> release, AttributionStyle style) {
        if (!heading.text().plain().equals("Major Changes")) {
            return false;
        }
        List<Block> bullets = release.stream()
                .filter(block -> block.isBullet() && block.level() == 1)
                .toList();
        // The release tool Changesets puts a commit's hash in front of each entry, and no pull request's number at its
        // end.
        boolean leads = bullets.stream()
                .anyMatch(bullet ->
                        !style.leadingAttribution(bullet.text()).commits().isEmpty());
        boolean ownHeadings = release.stream()
                .filter(block -> block.isHeading()
                        && block.level() == heading.level()
                        && !block.text().isEmpty())
                .allMatch(block -> HEADINGS.contains(block.text().plain()));
        return leads || (ownHeadings && bullets.stream().noneMatch(bullet -> Mentions.hasNumber(bullet.text())));
    }
}
