package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What a format may look at to recognise a release. */
final class Signs {
    private final Set<String> headings = new HashSet<>();
    private final List<Block> blocks;
    private final boolean standalone;
    private int bullets;

    /** @param standalone whether the release is a page or body of its own, not one of a changelog's many */
    Signs(List<Block> blocks, boolean standalone) {
        this.blocks = blocks;
        this.standalone = standalone;
        for (Block block : blocks) {
            if (block.isHeading()) {
                headings.add(Vocabulary.meaning(block.text().plain()).words());
            } else if (block.isBullet() && block.level() == 1) {
                bullets++;
            }
        }
    }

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
