package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.RepoLink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The headings, bullets and paragraphs of one release, with the version and date that its heading gives.
 * ReleaseSplitter fills in the fields while it reads a changelog.
 */
public final class ReleaseBlocks {
    private final @Nullable Block start;
    private final List<Block> blocks = new ArrayList<>();
    private boolean hasBullets;
    private boolean hasHeadingLevels;

    @Nullable
    Version version;

    @Nullable
    String tag;

    @Nullable
    String title;

    @Nullable
    String publisher;

    /** Words such as "TBD", which stand in place of the date of a release that is not out yet. */
    @Nullable
    String pending;

    String product = "";
    Dates.@Nullable Found date;
    boolean yanked;
    boolean hasComponentHeading;

    @Nullable
    CompareLink comparison;

    /** The link in the release's heading, if it leads into the project's repository. */
    @Nullable
    RepoLink link;

    int firstLine;
    int lastLine = Integer.MAX_VALUE;

    ReleaseBlocks(@Nullable Block start, int firstLine) {
        this.start = start;
        this.firstLine = firstLine;
        this.hasHeadingLevels = start != null && start.headingLevel() > 0;
    }

    /** Wraps headings, bullets and paragraphs that are already known to belong to a single release. */
    public static ReleaseBlocks of(List<Block> blocks) {
        ReleaseBlocks release = new ReleaseBlocks(null, 1);
        blocks.forEach(release::add);
        return release;
    }

    /**
     * Turns several paragraphs into one list item: the first becomes the bullet, and the others are nested under it.
     */
    public static List<Block> asOneBullet(List<Block> blocks) {
        List<Block> bullet =
                new ArrayList<>(blocks.stream().map(Block::indented).toList());
        bullet.set(0, blocks.get(0).as(Block.Type.BULLET, 1));
        return bullet;
    }

    /** Puts a heading above all of the release's text. */
    void addFirst(Block heading) {
        blocks.add(0, heading);
    }

    /** Makes every entry and note of the release breaking. */
    void markAsWarning() {
        blocks.replaceAll(Block::asWarning);
    }

    boolean removeIf(Predicate<Block> unwanted) {
        return blocks.removeIf(unwanted);
    }

    void add(Block block) {
        blocks.add(block);
        hasBullets |= block.isBullet();
        hasHeadingLevels |= block.headingLevel() > 0;
    }

    /** The release's heading. It is null for the text above the first release, and for notes with no heading. */
    public @Nullable Block start() {
        return start;
    }

    public List<Block> blocks() {
        return Collections.unmodifiableList(blocks);
    }

    public @Nullable Version version() {
        return version;
    }

    public boolean isDated() {
        return date != null;
    }

    /**
     * Whether this release's heading names a series that includes the given version, as "1.2" and "1.x" both include
     * 1.2.3.
     */
    public boolean isSeriesOf(Version other) {
        if (version == null || version.size() != 2) {
            return false;
        }
        boolean wholeMajor = start != null && Series.isMajorIn(start.text().plain());
        return other.sameMinor(version) || (wholeMajor && other.number(0) == version.number(0));
    }

    public boolean hasBullets() {
        return hasBullets;
    }

    public boolean hasComponentHeading() {
        return hasComponentHeading;
    }

    public boolean hasHeadingLevels() {
        return hasHeadingLevels;
    }

    /** Returns the number of the first line below the release's heading. */
    public int firstLine() {
        return firstLine;
    }

    public int lastLine() {
        return lastLine;
    }

    /** Returns the repository that the release's "Full Changelog" link, or else the link in its heading, leads to. */
    public @Nullable RepoLink repository() {
        return Optional.ofNullable(comparison).map(CompareLink::link).orElse(link);
    }
}
