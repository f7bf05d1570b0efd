package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import java.util.Locale;
import java.util.Objects;

/**
 * Decides whether a line with a version or a date starts a release, or is only a section such as "Go 1.22".
 *
 * @param current the release that is being read
 * @param index the block's position in the file, by which {@code candidates} knows it
 */
record ReleaseBoundary(ReleaseBlocks current, Block block, ReleaseHeading heading, Candidates candidates, int index) {
    /**
     * When this many headings have the same level and product name, the file is taken to head its releases that way.
     */
    private static final int HABIT = 3;

    /** Whether the line starts a release. {@code inBody} says that more than a title and contents came before it. */
    boolean startsRelease(boolean inBody) {
        Block start = current.start();
        Version version = heading.version();
        if (heading.wording() == Wording.GUIDE) {
            return true;
        }
        if (!block.isHeading() && index > 0 && readsAsSentence()) {
            return false;
        }
        if (start == null) {
            return startsFirst(inBody);
        }
        int level = block.headingLevel();
        if (version == null) {
            // A date with no version starts a release only at the releases' level, or in a file with no versions.
            return level > 0 ? level <= start.headingLevel() : (start.headingLevel() == 0 && current.version == null);
        }
        boolean sibling = level > 0 && level <= start.headingLevel();
        return sibling ? startsSibling(version) : startsBelow(version, start);
    }

    private boolean readsAsSentence() {
        if (Version.UNRELEASED.equals(heading.version())) {
            return !block.text().plain().toLowerCase(Locale.ROOT).contains("unreleased");
        }
        return (heading.worded() || block.text().plain().endsWith(".")) && !(heading.date() != null && isHabit());
    }

    /**
     * Whether the line starts the first release. "Rocket 1.2" does at the top, but "Go 1.22" after content does not.
     */
    private boolean startsFirst(boolean inBody) {
        if (heading.version() == null) {
            return block.isHeading();
        }
        boolean alone = candidates.nextVersion(index, 0) == null;
        if (heading.wording() == Wording.DOUBTFUL) {
            boolean isTitle = alone && current.blocks().isEmpty() && block.headingLevel() < 2;
            return isTitle || isOutermostHabit();
        }
        boolean atTop = block.isHeading() ? !inBody : current.blocks().isEmpty();
        // In the body of one release, a lone deep heading such as "1.9.1" is some other program's version.
        boolean deepInBody = inBody && block.headingLevel() > (alone ? 2 : 3) && heading.date() == null;
        boolean bareVersion = heading.product().isEmpty() && !deepInBody;
        boolean datedHeading = block.isHeading() && heading.date() != null;
        return bareVersion || atTop || datedHeading || isOutermostHabit();
    }

    /** Judges a heading at the level of the current release's heading. Almost any version there starts a release. */
    private boolean startsSibling(Version version) {
        if (heading.wording() == Wording.DOUBTFUL) {
            return heading.date() != null
                    || heading.product().equals(current.product)
                    || isHabit()
                    || fitsSequence(version);
        }
        return isSameProduct()
                || heading.date() != null
                || version.size() > 2
                || Version.UNRELEASED.equals(current.version)
                || isHabit();
    }

    /** Judges a deeper heading, or a line with no level. It needs more evidence, as it may be a library's version. */
    private boolean startsBelow(Version version, Block start) {
        int level = block.headingLevel();
        if ((current.version == null && block.isHeading()) || isInSeries(version)) {
            return true;
        }
        if (!isSameProduct()) {
            boolean unlevelled = level == 0 && start.headingLevel() == 0;
            if (heading.date() == null) {
                return unlevelled && !heading.worded() && isHabit() && fitsSequence(version);
            }
            return block.isHeading() ? (unlevelled || fitsSequence(version)) : (unlevelled && isHabit());
        }
        if (heading.date() != null || version.equals(Version.UNRELEASED)) {
            return true;
        }
        if (level == 0 || start.headingLevel() == 0) {
            return !heading.worded() && (version.size() > 2 || level == start.headingLevel() || isHabit());
        }
        boolean bareFullVersion = !heading.worded() && version.size() > 2;
        return (bareFullVersion || isHabit()) && fitsSequence(version);
    }

    /** Whether the version lies between the current one and the next that surely heads a release. */
    private boolean fitsSequence(Version version) {
        Version before = current.version;
        int startLevel = Objects.requireNonNull(current.start()).headingLevel();
        Version after = candidates.nextVersion(index, startLevel);
        if (before == null || before.sameMinor(version) || CompareLink.ofLinks(block.text()) != null) {
            return true;
        }
        if (after == null) {
            boolean sameMajorNearby = version.number(0) == before.number(0) && block.headingLevel() <= startLevel + 1;
            return version.compareTo(before) < 0 || sameMajorNearby;
        }
        return version.sameMinor(after)
                || Integer.signum(before.compareTo(version)) == Integer.signum(version.compareTo(after));
    }

    /** Whether this is a release of the series that the current heading names, as "1.2.3" is under "1.2". */
    private boolean isInSeries(Version version) {

        boolean first = !current.hasBullets() && heading.wording() != Wording.DOUBTFUL;
        boolean plain = !heading.worded() && isSameProduct();
        return current.isSeriesOf(version) && (first || plain);
    }

    private boolean isHabit() {
        return candidates.likeThis(block, heading) >= HABIT;
    }

    private boolean isOutermostHabit() {
        return isHabit()
                && (block.headingLevel() < 2 || candidates.nextVersion(index, block.headingLevel() - 1) == null);
    }

    private boolean isSameProduct() {
        return heading.product().isEmpty() || heading.product().equals(current.product);
    }
}
