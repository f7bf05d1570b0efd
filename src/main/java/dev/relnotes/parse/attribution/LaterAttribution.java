package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Block;
import java.util.List;
import java.util.function.Predicate;

/**
 * A credit such as "(#12, @ada)" that is not in a bullet's first paragraph, but ends a later paragraph or the bullet's
 * last nested line.
 *
 * @param written the credit as it stands in the text
 * @param nested whether the credit is inside a nested bullet
 * @param earlier the bullet's paragraphs and nested bullets between its first paragraph and the credit
 */
public record LaterAttribution(
        Attribution found, String written, boolean nested, List<Block> earlier, AttributionStyle style) {

    boolean isFullOnOwnLine() {
        return written.startsWith("\n") && found.isFull();
    }

    /**
     * Whether an earlier nested bullet also ends in a credit such as "(#12, @ada)" that passes the test. If so, each
     * credit belongs to its own nested bullet, and not to the parent bullet.
     */
    public boolean followsChildThat(Predicate<Attribution> test) {
        return earlier.stream()
                .anyMatch(block -> block.isBullet() && test.test(style.trailingAttribution(block.text())));
    }
}
