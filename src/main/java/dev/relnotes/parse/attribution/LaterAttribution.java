package dev.relnotes.parse.attribution;

import dev.relnotes.outline.Block;
import java.util.List;
import java.util.function.Predicate;

/**
 * An attribution at the end of a bullet's later paragraph, or of its last nested line.
 *
 * @param written the attribution as it stands in the text
 * @param nested whether it is inside a nested bullet
 * @param earlier the bullet's blocks between its first paragraph and this one
 */
public record LaterAttribution(
        Attribution found, String written, boolean nested, List<Block> earlier, AttributionStyle style) {

    boolean isFullOnOwnLine() {
        return written.startsWith("\n") && found.isFull();
    }

    /** Whether an earlier nested bullet has such an attribution too, so that each of them is credited on its own. */
    public boolean followsChildThat(Predicate<Attribution> test) {
        return earlier.stream()
                .anyMatch(block -> block.isBullet() && test.test(style.trailingAttribution(block.text())));
    }
}
