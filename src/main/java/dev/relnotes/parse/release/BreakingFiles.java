package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Applies what a file says once, in its title or its introduction, about all of its releases: that it lists only
 * breaking changes, or that each major version needs work by hand. The releases themselves do not repeat that.
 */
public final class BreakingFiles {
    private static final Text HEADING = Text.of("Breaking changes");

    private static final String THE_FILE = "\\b(?:this (?:file|page|document|guide|changelog)|(?:here|below),? we) ";
    private static final String LISTS = "(?:only )?(?:list|document|describe|contain|track|record)s? ";

    /** Matches an introduction such as "This file lists the breaking changes of each major version." */
    private static final Pattern LISTS_BREAKS = Pattern.compile("(?i)" + THE_FILE + LISTS
            + "(?:(?:all|the|only|major|versions|and their) )*+breaking changes(?! and\\b|,)");

    /** Matches an introduction such as "A major version (1.2.3 -> 2.0.0) indicates a breaking change." */
    private static final Pattern MAJORS_BREAK = Pattern.compile("(?i)\\ba (?:new )?major (?:\\w++ )?version\\b.{0,60}"
            + "\\b(?:indicates|means|signals) (?:that there (?:is|are) )?(?:an? )?(?:incompatible|breaking)\\b");

    private BreakingFiles() {}

    /** Whether a paragraph says that every major version has a breaking change. */
    public static boolean saysMajorsBreak(Block block) {
        return says(MAJORS_BREAK, block);
    }

    /** Marks the text of the releases as breaking. The first of them must be the text above all version headings. */
    static void markReleases(List<ReleaseBlocks> releases) {
        ReleaseBlocks front = releases.get(0);
        boolean allBreak = hasTitle(front) || front.blocks().stream().anyMatch(block -> says(LISTS_BREAKS, block));
        boolean majorsBreak = releases.size() > 1 && front.removeIf(BreakingFiles::saysMajorsBreak);
        for (ReleaseBlocks release : releases) {
            Block start = release.start();
            if (allBreak && start != null && start.headingLevel() > 0) {
                release.addFirst(start.withText(HEADING));
            } else if (majorsBreak && release.version != null && isMajor(release.version)) {
                release.markAsWarning();
            }
        }
    }

    private static boolean isMajor(Version version) {
        return version.number(0) > 0 && version.number(1) == 0 && version.number(2) == 0;
    }

    private static boolean says(Pattern statement, Block block) {
        return block.type() == Block.Type.PARAGRAPH
                && statement.matcher(block.text().oneLine()).find();
    }

    private static boolean hasTitle(ReleaseBlocks front) {
        if (front.blocks().isEmpty() || front.blocks().get(0).headingLevel() != 1) {
            return false;
        }
        HeadingMeaning title = Vocabulary.meaning(front.blocks().get(0).text().plain());
        return title.exact() && title.breaking() && title.words().contains(" breaking ");
    }
}
