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
     * Once this many version headings of a changelog share a level and a product name, any heading of that shape is
     * taken to start a release.
     */
    private static final int HABIT = 3;

    /**
     * Whether a line with a version or a date starts a new release. {@code inBody} says that the file had more than a
     * title and a table of contents before the line.
     */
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
            // A line with a date but no version starts a release only if it is as high a heading as the current
            // release's, or if the releases so far have neither heading levels nor versions.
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
     * Whether a line starts a file's first release. "Rocket 1.2" at the top of the file does, but "Go 1.22" below other
     * text does not.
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
        // Inside the notes of a single release, one deeply nested heading such as "1.9.1" is taken for some other
        // program's version, and starts no release.
        boolean deepInBody = inBody && block.headingLevel() > (alone ? 2 : 3) && heading.date() == null;
        boolean bareVersion = heading.product().isEmpty() && !deepInBody;
        boolean datedHeading = block.isHeading() && heading.date() != null;
        return bareVersion || atTop || datedHeading || isOutermostHabit();
    }

    /**
     * Whether a heading at the same level as the current release's heading starts a new release. Almost any heading
     * with a version at that level does.
     */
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

    /**
     * Whether a version starts a new release although it is in a deeper heading than the current release's, or in a
     * plain line. This needs more evidence than usual, since the version may be a library's.
     */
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

    /**
     * Whether a doubtful heading's version fits the changelog's order, by lying between the current release's version
     * and that of the next certain release.
     */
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
