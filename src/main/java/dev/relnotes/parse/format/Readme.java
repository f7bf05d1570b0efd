package dev.relnotes.parse.format;

import dev.relnotes.impact.Impact;
import dev.relnotes.model.Format;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.BreakingFiles;
import dev.relnotes.parse.release.GuideHeadings;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a README that are about releases, such as "To 2.0.0" under "Upgrading". The rest of the file, which
 * tells how to install and configure the software, holds no notes.
 *
 * @param sections each section's heading and text, in the order of the file; empty if the README has none
 * @param advice the blocks under a heading such as "Upgrading" that announce a break or a risk, but name no version
 * @param format the format of the sections, or null if they are a changelog whose format is to be detected
 */
public record Readme(
        List<Block> sections, List<Block> advice, @Nullable NotesFormat format) {
    private static final Pattern NAME = Pattern.compile("(?i)readme(?:\\.\\w++)*+");

    /** Matches a heading under which a README lists releases, such as "Upgrading" or "Changelog". */
    private static final Pattern LISTS_RELEASES =
            Pattern.compile("(?i)\\b(?:upgrad|migrat|updating|change ?log|changes\\b|breaking"
                    + "|release notes|releases$|history|what.?s new)");

    /**
     * Matches a heading such as "Installation" or "Usage", which shows that a file is a manual and not release notes,
     * whatever the file is called.
     */
    private static final Pattern MANUAL = Pattern.compile(
            "(?i)\\b(?:install|prerequisites|requirements|usage|getting started|quick ?start|tl;dr|parameters|values)");

    /**
     * Matches a sentence that only explains how a project numbers its versions, such as "A major version change
     * indicates a break."
     */
    private static final Pattern VERSIONING_RULE =
            Pattern.compile("(?i)\\ba (?:new )?major (?:\\w++ )?(?:version|release)|semantic vers|semver");

    private static final Pattern OPENING_VERSION =
            Pattern.compile("(?:\\| *+)?(v?\\d++(?:\\.[\\dx]++)++) *+(?:[:|]|[-–—] ) *+(?=[^|])");
    private static final Pattern BREAKS = Pattern.compile("(?i)\\W*+breaking changes?\\W*+");
    private static final Pattern PULL_REQUEST = Pattern.compile("#\\d|/pull/\\d");
    private static final int TOP_LEVELS = 2;
    private static final int NO_LEVEL = 7;
    private static final int MAX_VERSION_LINE = 40;

    public static boolean isName(String fileName) {
        return NAME.matcher(fileName).matches();
    }

    /**
     * Whether a file's first heading is a version or a title such as "Changelog", which shows that the file is release
     * notes and not a manual.
     */
    public static boolean opensAsNotes(List<Block> blocks) {
        return blocks.stream()
                .filter(Block::isHeading)
                .limit(1)
                .anyMatch(title -> listsReleases(title) || isRelease(title, true));
    }

    /**
     * Whether a file that is not called README still reads as one: it has a title, then how to install the software,
     * and only then any releases.
     */
    public static boolean isManual(List<Block> blocks) {
        List<Block> before = blocks.stream()
                .filter(Block::isHeading)
                .takeWhile(heading -> !isRelease(heading, true))
                .toList();
        return !before.isEmpty()
                && before.get(0).level() == 1
                && before.stream()
                        .anyMatch(heading ->
                                MANUAL.matcher(heading.text().plain()).find())
                && before.stream()
                        .noneMatch(heading ->
                                Vocabulary.meaning(heading.text().plain()).kind() == Kind.FIX)
                && !of(blocks).sections.isEmpty();
    }

    public static Readme of(List<Block> blocks) {
        List<Block> sections = new ArrayList<>();
        List<Block> starts = new ArrayList<>();
        List<Block> advice = new ArrayList<>();
        // These hold the levels of two headings that enclose the current line of the README: the one that lists
        // releases, such as "Upgrading", and the current release's. A level is 0 if there is no such heading.
        int list = 0;
        int release = 0;
        boolean listsBreaks = false;
        for (int at = 0; at < blocks.size(); at = Block.end(blocks, at)) {
            Block block = blocks.get(at);
            int level = block.headingLevel();
            List<Block> own = new ArrayList<>(blocks.subList(at, Block.end(blocks, at)));
            List<Block> versioned = list > 0 && release == 0 ? underOwnVersions(block) : List.of();
            if (versioned.isEmpty() && isRelease(block, list > 0)) {
                release = level == 0 ? NO_LEVEL : level;
                starts.add(block);
            } else if (level > 0 && !staysOpen(block, list, release)) {
                release = 0;
                if (level <= list || list == 0) {
                    list = listsReleases(block) ? level : 0;
                    listsBreaks = BREAKS.matcher(block.text().plain()).matches();
                }
            }
            if (!versioned.isEmpty()) {
                own.remove(0);
                own.addAll(0, versioned);
                versioned.stream().filter(Block::isHeading).forEach(starts::add);
            }
            if (release > 0 || !versioned.isEmpty()) {
                sections.addAll(listsBreaks ? markedAsBreaking(own, starts) : own);
            } else if (list > 0) {
                own.stream().filter(Readme::isAdvice).forEach(advice::add);
            }
        }
        if (!sections.isEmpty()) {
            // The statement that every major version breaks goes above the releases, where it marks them.
            blocks.stream().filter(BreakingFiles::saysMajorsBreak).findFirst().ifPresent(rule -> sections.add(0, rule));
        }
        return new Readme(sections, advice, isChangelog(starts, sections) ? null : Formats.of(Format.UPGRADE_GUIDE));
    }

    /** Repeats the heading "Breaking changes" below the heading of each release, so that its changes count as such. */
    private static List<Block> markedAsBreaking(List<Block> blocks, List<Block> starts) {
        List<Block> marked = new ArrayList<>();
        for (Block block : blocks) {
            marked.add(block);
            if (block.isHeading() && starts.lastIndexOf(block) >= 0) {
                marked.add(block.as(Block.Type.HEADING, block.level() + 1).withText(Text.of("Breaking changes")));
            }
        }
        return marked;
    }

    /**
     * Turns a bullet or the rows of a table that open with a version, as "2.6.0: the pad is a list" does, into a
     * heading and a bullet each. For any other block the result is empty.
     */
    private static List<Block> underOwnVersions(Block block) {
        List<Text> lines = block.type() == Block.Type.TABLE ? block.text().split('\n') : List.of(block.text());
        List<Block> blocks = new ArrayList<>();
        for (int at = 0; at < lines.size() && block.type() != Block.Type.CODE && !block.isHeading(); at++) {
            Text line = lines.get(at);
            Matcher opening = OPENING_VERSION.matcher(line.plain());
            if (opening.lookingAt() && !isDate(line.plain().substring(opening.end()))) {
                int number = block.line() + at;
                Text words = line.slice(
                        opening.end(), line.plain().replaceFirst("\\|$", "").length());
                blocks.add(new Block(Block.Type.HEADING, TOP_LEVELS, Text.of(opening.group(1)), number, number));
                blocks.add(new Block(
                        Block.Type.BULLET,
                        1,
                        words,
                        number,
                        Math.max(number, block.endLine() + at + 1 - lines.size())));
            }
        }
        return blocks;
    }

    private static boolean isDate(String words) {
        Dates.Found date = Dates.find(words);
        return date != null && date.start() == 0;
    }

    private static boolean isAdvice(Block block) {
        if (block.isHeading() || block.type() == Block.Type.CODE) {
            return false;
        }
        Impact impact = Impact.of(List.of(block), null, false);
        return (impact.breaking() || !impact.risks().isEmpty())
                && !VERSIONING_RULE.matcher(block.text().plain()).find();
    }

    private static boolean listsReleases(Block heading) {
        return LISTS_RELEASES.matcher(heading.text().plain()).find();
    }

    /**
     * Whether a line of a README starts a release's section. Outside a section such as "Changelog", a version may be
     * any product's, so there only a main heading counts, or one like "Upgrading to 2.0" or "Version 2.0".
     */
    private static boolean isRelease(Block block, boolean inList) {
        if (!block.isHeading()) {
            boolean ownLine = block.standsAlone() || (block.isBullet() && block.level() == 1);
            return inList
                    && ownLine
                    && block.text().length() < MAX_VERSION_LINE
                    && Boilerplate.isVersion(block.text())
                    && !Boilerplate.isContentsItem(block.text());
        }
        ReleaseHeading heading = GuideHeadings.read(block.text().oneLine());
        if (heading == null || heading.version() == null) {
            return false;
        }
        boolean prominent = block.level() <= TOP_LEVELS || block.text().plain().startsWith("Version ");
        return switch (heading.wording()) {
            case GUIDE -> inList || listsReleases(block);
            case NONE -> inList || (prominent && heading.product().isEmpty());
            case UPGRADE, TRAILING -> inList;
            case DOUBTFUL -> false;
        };
    }

    /**
     * Whether a README's heading that has no version still belongs to the section of the release above it. In doubt it
     * does, so that no upgrade advice is lost.
     */
    private static boolean staysOpen(Block heading, int list, int release) {
        int level = heading.level();
        if (release == 0) {
            return false;
        }
        HeadingMeaning meaning = Vocabulary.meaning(heading.text().plain());
        boolean ofChanges = meaning.breaking() || meaning.kind() == Kind.FIX;
        return level > release || (list > 0 && level > list) || (level == release && ofChanges);
    }

    /**
     * Whether the release sections of a README should be read as a changelog and not as an upgrade guide. They should
     * if most versions are not headings, or if most have dates or pull requests, which the parser for guides ignores.
     */
    private static boolean isChangelog(List<Block> starts, List<Block> sections) {
        long headings = starts.stream().filter(Block::isHeading).count();
        long dated = starts.stream()
                .filter(start -> Dates.find(start.text().plain()) != null)
                .count();
        List<Block> bullets = sections.stream().filter(Block::isBullet).toList();
        long credited = bullets.stream()
                .filter(bullet -> PULL_REQUEST.matcher(bullet.text().plain()).find())
                .count();
        boolean worded = starts.stream().anyMatch(start -> start.isHeading() && !Boilerplate.isVersion(start.text()));
        boolean listsCommits = dated * 2 > starts.size() || credited * 2 > bullets.size();
        return headings * 2 < starts.size() || (listsCommits && !worded);
    }
}
