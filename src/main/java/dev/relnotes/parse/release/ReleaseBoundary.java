package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;

/** Tells a release's heading from a section that has a version or a date in it, such as "Go 1.22". */
record ReleaseBoundary(ReleaseBlocks current, Block block, ReleaseHeading heading) {
    /** @param inBody whether anything but a title and a contents table has come so far */
    boolean startsRelease(boolean inBody) {
        Block start = current.start();
        Version version = heading.version();
        if (start == null) {
            return startsFirst(inBody);
        }
        int level = block.headingLevel();
        if (version == null) {
            // A date alone heads a release only beside others of its level, or where none has a version.
            return level == start.headingLevel() && (level > 0 || current.version == null);
        }
        return level > 0 && level <= start.headingLevel() ? startsSibling(version) : startsBelow(version, start);
    }

    /** A name in front of the version is the project's only at the top: further down, "Go 1.22" is a section. */
    private boolean startsFirst(boolean inBody) {
        if (block.isHeading() && heading.date() != null) {
            return true;
        }
        boolean atTop = block.isHeading() ? !inBody : current.blocks().isEmpty();
        return heading.version() != null && (heading.product().isEmpty() || atTop);
    }

    /** At the level of the current release's heading, only an undated X.Y of another product is a section. */
    private boolean startsSibling(Version version) {
        return isSameProduct()
                || heading.date() != null
                || version.size() > 2
                || Version.UNRELEASED.equals(current.version);
    }

    /** A deeper heading, or a line with no level, must leave no doubt. */
    private boolean startsBelow(Version version, Block start) {
        boolean dated = heading.date() != null && (isSameProduct() || block.isHeading());
        boolean whole = version.size() > 2
                || block.headingLevel() == start.headingLevel()
                || version.equals(Version.UNRELEASED);
        return dated || whole && isSameProduct() && !heading.worded() || isInSeries(version);
    }

    /** "1.2.3" under "1.2", which has no entries of its own. */
    private boolean isInSeries(Version version) {
        return !current.hasBullets()
                && current.version != null
                && current.version.size() == 2
                && version.sameMinor(current.version);
    }

    private boolean isSameProduct() {
        return heading.product().isEmpty() || heading.product().equals(current.product);
    }
}
