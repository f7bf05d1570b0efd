package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import java.util.Locale;
import java.util.Objects;

/**
 * Tells a release's heading from a section that has a version or a date in it, such as "Go 1.22".
 *
 * @param index the block's place among the candidates
 */
record ReleaseBoundary(ReleaseBlocks current, Block block, ReleaseHeading heading, Candidates candidates, int index) {
    /** This many headings that are written alike are the file's way to head a release. */
    private static final int HABIT = 3;

    /** @param inBody whether anything but a title and a contents table has come so far */
    boolean startsRelease(boolean inBody) {
        Block start = current.start();
        Version version = heading.version();
        if (!block.isHeading() && index > 0 && readsAsSentence()) {
            return false;
        }
        if (start == null) {
            return startsFirst(inBody);
        }
        int level = block.headingLevel();
        if (version == null) {
            // A date alone heads a release only beside the others, or where none has a version.
            return level > 0 ? level <= start.headingLevel() : start.headingLevel() == 0 && current.version == null;
        }
        return level > 0 && level <= start.headingLevel() ? startsSibling(version) : startsBelow(version, start);
    }

    private boolean readsAsSentence() {
        if (Version.UNRELEASED.equals(heading.version())) {
            return !block.text().plain().toLowerCase(Locale.ROOT).contains("unreleased");
        }
        return (heading.worded() || block.text().plain().endsWith(".")) && !(heading.date() != null && isHabit());
    }

    /** A name in front of the version is the project's only at the top: further down, "Go 1.22" is a section. */
    private boolean startsFirst(boolean inBody) {
        if (heading.version() == null) {
            return block.isHeading();
        }
        boolean alone = candidates.nextVersion(index, 0) == null;
        if (heading.wording() == Wording.DOUBTFUL) {
            return isHabit() && isOutermost() || alone && current.blocks().isEmpty() && block.headingLevel() < 2;
        }
        boolean atTop = block.isHeading() ? !inBody : current.blocks().isEmpty();
        // In the body of one release, a lone deep heading such as "1.9.1" is some other program's version.
        boolean deepInBody = inBody && block.headingLevel() > (alone ? 2 : 3) && heading.date() == null;
        return heading.product().isEmpty() && !deepInBody
                || atTop
                || block.isHeading() && heading.date() != null
                || isHabit() && isOutermost();
    }

    /** At the level of the current release's heading, little speaks against a release. */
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

    /** A deeper heading, or a line with no level, must leave no doubt: it may be a library's or a sub-package's version. */
    private boolean startsBelow(Version version, Block start) {
        int level = block.headingLevel();
        if (current.version == null && block.isHeading() || isInSeries(version)) {
            return true;
        }
        if (!isSameProduct()) {
            boolean unlevelled = level == 0 && start.headingLevel() == 0;
            if (heading.date() == null) {
                return unlevelled && !heading.worded() && isHabit() && fitsSequence(version);
            }
            return unlevelled && (block.isHeading() || isHabit()) || block.isHeading() && fitsSequence(version);
        }
        if (heading.date() != null || version.equals(Version.UNRELEASED)) {
            return true;
        }
        if (level == 0 || start.headingLevel() == 0) {
            return !heading.worded() && (version.size() > 2 || level == start.headingLevel() || isHabit());
        }
        return (!heading.worded() && version.size() > 2 || isHabit()) && fitsSequence(version);
    }

    /** Whether the version lies between the current one and the next that surely heads a release. */
    private boolean fitsSequence(Version version) {
        Version before = current.version;
        int startLevel = Objects.requireNonNull(current.start()).headingLevel();
        Version after = candidates.nextVersion(index, startLevel);
        if (before == null || before.sameMinor(version) || CompareLink.ofLinks(block.text()) != null) {
            return true;
        }
        return after == null
                ? version.compareTo(before) < 0
                        || version.number(0) == before.number(0) && block.headingLevel() <= startLevel + 1
                : version.sameMinor(after)
                        || Integer.signum(before.compareTo(version)) == Integer.signum(version.compareTo(after));
    }

    /** "1.2.3" under "1.2". */
    private boolean isInSeries(Version version) {
        Version series = current.version;
        boolean plainOrFirst =
                !current.hasBullets() && heading.wording() != Wording.DOUBTFUL || !heading.worded() && isSameProduct();
        return series != null && series.size() == 2 && version.sameMinor(series) && plainOrFirst;
    }

    private boolean isHabit() {
        return candidates.likeThis(block, heading) >= HABIT;
    }

    private boolean isOutermost() {
        return block.headingLevel() < 2 || candidates.nextVersion(index, block.headingLevel() - 1) == null;
    }

    private boolean isSameProduct() {
        return heading.product().isEmpty() || heading.product().equals(current.product);
    }
}
