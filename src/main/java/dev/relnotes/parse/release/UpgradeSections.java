package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises advice on upgrading that a changelog appends after its releases. */
final class UpgradeSections {
    private UpgradeSections() {}

    /**
     * Returns 1.1 for a heading such as "Upgrading from 1.0 to 1.1" if the releases so far have a 1.1, and the last of
     * them is older. Otherwise the heading is a section of the last release, and the result is null.
     */
    static @Nullable Version laterReleaseIn(Block block, List<ReleaseBlocks> releases) {
        ReleaseBlocks current = releases.get(releases.size() - 1);
        Block start = current.start();
        if (start == null || block.headingLevel() == 0 || isInside(block, current, start)) {
            return null;
        }
        ReleaseHeading heading = GuideHeadings.read(block.text().oneLine());
        Version target = heading == null ? null : heading.version();
        if (target == null || current.version == null || target.compareTo(current.version) <= 0) {
            return null;
        }
        return releases.stream()
                .map(ReleaseBlocks::version)
                .filter(target::equals)
                .findFirst()
                .orElse(null);
    }

    /** Whether a heading is deeper than the release's, and no heading such as "Upgrading" has ended the release. */
    private static boolean isInside(Block heading, ReleaseBlocks release, Block start) {
        return heading.level() > start.headingLevel()
                && release.blocks().stream()
                        .noneMatch(block -> block.headingLevel() > 0 && block.level() <= start.headingLevel());
    }
}
