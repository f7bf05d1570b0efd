package dev.relnotes.parse.release;

import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.Dates;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Warns where the division into releases looks wrong, so that a misread file does not pass in silence. */
final class StructureDoubts {
    private static final int LONG_FILE_LINES = 200;
    private static final int MAX_LINE = 100;
    private static final int MOST_LISTED = 10;
    private static final int VERSIONS_IN_ONE_RELEASE = 3;

    /**
     * Matches a line that may be an unrecognised release heading: it has a version such as 1.2 or 1.2.3 after at most
     * three words.
     */
    private static final Pattern VERSION_LINE =
            Pattern.compile("\\W{0,8}+(?:[^\\s\\d]++ ){0,3}?[\\w/@-]*?(v?\\d++\\.\\d++(?:\\.\\d++)?)\\b.*+");

    private static final Pattern OPENS_WITH_NUMBERS = Pattern.compile("(?:From |To )?\\W{0,2}+v?\\d++\\.\\d");

    private StructureDoubts() {}

    /**
     * Whether a heading in which no version could be read, such as "6.5.{10,11}", looks like a release's heading all
     * the same. It does if it opens with numbers, and has the level of the heading of the release above it.
     */
    static boolean isUnreadVersion(Block block, ReleaseBlocks above) {
        Block start = above.start();
        return start != null
                && block.headingLevel() > 0
                && block.headingLevel() == start.headingLevel()
                && OPENS_WITH_NUMBERS.matcher(block.text().plain()).lookingAt();
    }

    /**
     * Warns of signs that a changelog was split wrongly: lines in {@code passedOver}, which look like releases'
     * headings but started no release, and a single release that fills a long file.
     */
    static List<Warning> in(List<ReleaseBlocks> releases, List<Block> passedOver, int lines) {
        List<Warning> doubts = new ArrayList<>();
        for (Block block : passedOver.subList(0, Math.min(passedOver.size(), MOST_LISTED))) {
            doubts.add(doubt(
                    block.line(),
                    "this looks like a release's heading, but started none: "
                            + block.text().oneLine()));
        }
        if (passedOver.size() > MOST_LISTED) {
            doubts.add(doubt(
                    passedOver.get(MOST_LISTED).line(),
                    "so do " + (passedOver.size() - MOST_LISTED) + " more lines from here on"));
        }
        for (ReleaseBlocks release : releases) {
            List<Block> blocks = release.blocks();
            if (lines < LONG_FILE_LINES || blocks.isEmpty()) {
                continue;
            }
            int own = blocks.get(blocks.size() - 1).endLine() - blocks.get(0).line() + 1;
            boolean isPreamble = release.version == null && releases.size() > 1;
            if (own * 2 > lines && (isPreamble || versionsIn(blocks) >= VERSIONS_IN_ONE_RELEASE)) {
                doubts.add(doubt(
                        blocks.get(0).line(),
                        own + " of the " + lines + " lines were read under "
                                + (release.version == null ? "no version" : "the one release " + release.version)
                                + "; if they are several releases, their headings were not understood"));
            }
        }
        return doubts;
    }

    private static long versionsIn(List<Block> blocks) {
        return blocks.stream()
                .filter(block -> block.type() != Block.Type.CODE)
                .filter(block -> !block.inList()
                        || (block.text().length() < MAX_LINE
                                && Dates.find(block.text().plain()) != null))
                .map(block -> block.text().plain().lines().findFirst().orElse(""))
                .filter(line -> line.length() < MAX_LINE)
                .map(VERSION_LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> line.group(1))
                .distinct()
                .count();
    }

    private static Warning doubt(int line, String message) {
        return new Warning(null, line, Warning.Rule.STRUCTURE, message);
    }
}
