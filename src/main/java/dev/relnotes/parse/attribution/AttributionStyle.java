package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** How a format credits its entries. The defaults suit notes that people write by hand. */
public interface AttributionStyle {
    /** The attribution that ends a text. */
    default Attribution trailingAttribution(Text text) {
        return TrailingAttribution.of(text, this);
    }

    /** The attribution that opens a text. */
    default Attribution leadingAttribution(Text text) {
        return LeadingAttribution.of(text, this);
    }

    /** What an unknown word is that ends brackets after a PR, as in {@code (#1, word)}. By default they are a remark. */
    default AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word;
    }

    /** How many groups such as {@code (#1, @a) (#2, @b)} may follow each other. Any before those are the entry's words. */
    default int mostFullGroups() {
        return Integer.MAX_VALUE;
    }

    /** Whether what ends a bullet's first paragraph is its whole attribution, so that later lines need no look. */
    default boolean isComplete(Attribution opening) {
        return opening.credits();
    }

    /** Whether an attribution that ends a later line of a bullet is the bullet's, and not that of a child. */
    default boolean closesBullet(LaterAttribution later) {
        return later.found().credits()
                && (!later.nested() || later.isFullOnOwnLine() && !later.followsChildThat(Attribution::credits));
    }

    /** The PRs of an entry that has no attribution. By default, those that its words link to. */
    default List<Ref> pullsIn(Text words) {
        return Mentions.linkedPulls(words);
    }
}
