package dev.relnotes.parse.format;

import dev.relnotes.outline.Block;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The facts about one release's notes from which their format is detected.
 *
 * @param headingWords each heading in lower case, with a space at both ends: " bug fixes "
 * @param standalone whether the release is a page of its own, and not one of a changelog's many
 */
public record ReleaseEvidence(List<Block> blocks, Set<String> headingWords, boolean standalone) {
    static ReleaseEvidence of(List<Block> blocks, boolean standalone) {
        Set<String> headingWords = blocks.stream()
                .filter(Block::isHeading)
                .map(block -> Vocabulary.meaning(block.text().plain()).words())
                .collect(Collectors.toSet());
        return new ReleaseEvidence(blocks, headingWords, standalone);
    }

    long bullets() {
        return count(block -> block.isBullet() && block.level() == 1);
    }

    /**
     * Counts how many of the given phrases occur in the release's headings. Each phrase must be in lower case with a
     * space at each end, such as " bug fixes ".
     */
    long headings(String... phrases) {
        return Stream.of(phrases)
                .filter(phrase -> headingWords.stream().anyMatch(heading -> heading.contains(phrase)))
                .count();
    }

    boolean heading(String whole) {
        return headingWords.contains(whole);
    }

    long count(Predicate<Block> test) {
        return blocks.stream().filter(test).count();
    }
}
