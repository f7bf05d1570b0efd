package dev.relnotes.parse.release;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises a file that lists only breaking changes. It says so once, in its title or its introduction, and its
 * releases do not repeat that.
 */
final class BreakingFiles {
    private static final Text HEADING = Text.of("Breaking changes");

    private static final String THE_FILE = "\\b(?:this (?:file|page|document|guide|changelog)|(?:here|below),? we) ";
    private static final String LISTS = "(?:only )?(?:list|document|describe|contain|track|record)s? ";

    /** Matches an introduction such as "This file lists the breaking changes of each major version." */
    private static final Pattern INTRODUCTION = Pattern.compile("(?i)" + THE_FILE + LISTS
            + "(?:(?:all|the|only|major|versions|and their) )*+breaking changes(?! and\\b|,)");

    private BreakingFiles() {}

    /**
     * Puts the heading "Breaking changes" above the text of each release, if the file lists nothing else.
     *
     * @param releases the text above all version headings, followed by the releases
     */
    static void markReleases(List<ReleaseBlocks> releases) {
        if (releases.get(0).blocks().stream().noneMatch(BreakingFiles::isIntroduction) && !hasTitle(releases.get(0))) {
            return;
        }
        for (ReleaseBlocks release : releases) {
            Block start = release.start();
            if (start != null && start.headingLevel() > 1) {
                release.addFirst(start.withText(HEADING));
            }
        }
    }

    private static boolean isIntroduction(Block block) {
        return block.type() == Block.Type.PARAGRAPH
                && INTRODUCTION.matcher(block.text().oneLine()).find();
    }

    private static boolean hasTitle(ReleaseBlocks front) {
        if (front.blocks().isEmpty() || front.blocks().get(0).headingLevel() != 1) {
            return false;
        }
        HeadingMeaning title = Vocabulary.meaning(front.blocks().get(0).text().plain());
        return title.exact() && title.breaking() && title.words().contains(" breaking ");
    }
}
