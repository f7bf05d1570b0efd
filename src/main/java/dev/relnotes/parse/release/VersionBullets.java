package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns bullets such as "* 1.2.0" into headings, in a file that lists its releases as the items of one list. */
final class VersionBullets {
    private VersionBullets() {}

    static List<Block> asHeadings(List<Block> blocks, ReleaseStyle style) {
        BitSet versions = new BitSet();
        int headed = 0;
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (block.isBullet() && block.level() == 1 && hasChanges(blocks, at) && isVersion(block, style)) {
                versions.set(at);
            } else if (block.standsAlone() && isVersion(block, style)) {
                headed++;
            }
            if (headed > 1) {
                return blocks;
            }
        }
        if (versions.isEmpty() && headed == 0) {
            versions = inFlatList(blocks, style);
        }
        if (versions.cardinality() <= headed) {
            return blocks;
        }
        List<Block> mended = new ArrayList<>(blocks);
        versions.stream().forEach(at -> {
            mended.set(at, blocks.get(at).as(Block.Type.HEADING, 0));
            for (int inner = at + 1, end = Block.end(blocks, at); inner < end; inner++) {
                mended.set(inner, blocks.get(inner).outdented());
            }
        });
        return mended;
    }

    /**
     * Finds the bullets that are release headings in a changelog whose versions and changes share one flat list, as
     * with "* rocket-1.3" above "- Fix a leak". The list must start with a version, and have at least one more version
     * of the same product.
     */
    private static BitSet inFlatList(List<Block> blocks, ReleaseStyle style) {
        BitSet versions = new BitSet();
        String product = null;
        for (int at = 0; at + 1 < blocks.size(); at++) {
            if (!blocks.get(at).isBullet()) {
                continue;
            }
            ReleaseHeading heading = bareHeading(blocks.get(at), style);
            if (heading == null && product == null) {
                break;
            }
            if (heading != null && (product == null || product.equals(heading.product()))) {
                product = heading.product();
                versions.set(at, bareHeading(blocks.get(at + 1), style) == null);
            }
        }
        return versions.cardinality() > 1 ? versions : new BitSet();
    }

    private static @Nullable ReleaseHeading bareHeading(Block block, ReleaseStyle style) {
        ReleaseHeading heading = style.releaseHeading(block);
        if (heading == null
                || heading.version() == null
                || heading.worded()
                || Boilerplate.isContentsItem(block.text())) {
            return null;
        }
        // A bullet with several words before its version, such as "Require Go 1.22", is a change and not a release's
        // heading.
        return heading.product().contains(" ") ? null : heading;
    }

    /**
     * Whether a bullet that names a version is followed by changes, and so heads a release. In a table of contents,
     * only links or more versions follow.
     */
    private static boolean hasChanges(List<Block> blocks, int at) {
        boolean announced = blocks.get(at).text().plain().matches("(?i)(?:\\w+ )?(?:version|release|changes in) .*");
        if (at + 1 == blocks.size()
                || (Block.end(blocks, at) == at + 1 && !announced)
                || Boilerplate.isContentsItem(blocks.get(at).text())) {
            return false;
        }
        Text first = blocks.get(at + 1).text();
        return !Boilerplate.isVersion(first) && !first.plain().startsWith("Downloads for");
    }

    private static boolean isVersion(Block block, ReleaseStyle style) {
        ReleaseHeading heading = style.releaseHeading(block);
        return heading != null
                && heading.version() != null
                && !heading.worded()
                && (heading.product().isEmpty() || heading.date() != null || !block.isBullet());
    }
}
