package dev.relnotes.parse.format;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.Vocabulary;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What a format may look at to recognise a release. */
public final class ReleaseEvidence {
    private final List<Block> blocks;
    private final Set<String> headings;
    private final boolean standalone;
    private final int bullets;

    private ReleaseEvidence(List<Block> blocks, Set<String> headings, boolean standalone, int bullets) {
        this.blocks = blocks;
        this.headings = headings;
        this.standalone = standalone;
        this.bullets = bullets;
    }

    static ReleaseEvidence of(List<Block> blocks, boolean standalone) {
        Set<String> headings = new HashSet<>();
        int bullets = 0;
        for (Block block : blocks) {
            if (block.isHeading()) {
                headings.add(Vocabulary.meaning(block.text().plain()).words());
            } else if (block.isBullet() && block.level() == 1) {
                bullets++;
            }
        }
        return new ReleaseEvidence(blocks, headings, standalone, bullets);
    }

    /** Whether the release is a page or body of its own, not one of a changelog's many. */
    boolean standalone() {
        return standalone;
    }

    int bullets() {
        return bullets;
    }

    /** How many of these phrases occur in a heading. A phrase is in lower case with a space at each end. */
    int headings(String... phrases) {
        int found = 0;
        for (String phrase : phrases) {
            for (String heading : headings) {
                if (heading.contains(phrase)) {
                    found++;
                    break;
                }
            }
        }
        return found;
    }

    boolean heading(String whole) {
        return headings.contains(whole);
    }

    int count(Predicate<Block> test) {
        int count = 0;
        for (Block block : blocks) {
            count += test.test(block) ? 1 : 0;
        }
        return count;
    }
}
