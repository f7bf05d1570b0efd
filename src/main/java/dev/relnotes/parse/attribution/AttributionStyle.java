package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** How a format of notes credits pull requests and authors. The defaults suit notes that people write by hand. */
public interface AttributionStyle {
    /** Reads the attribution at the end of an entry, as in "Add fins (#12, @ada)". */
    default Attribution trailingAttribution(Text text) {
        return TrailingAttribution.of(text, this);
    }

    /** Reads the attribution at the start of an entry, as in "#12: Add fins". */
    default Attribution leadingAttribution(Text text) {
        return LeadingAttribution.of(text, this);
    }

    /** Lets a format read the "ada" of "(#12, ada)" as an author. By default such brackets stay in the entry's text. */
    default AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word;
    }

    /** How many groups such as "(#1, @ada) (#2, @bo)" may end an entry. Any earlier ones stay in its text. */
    default int mostFullGroups() {
        return Integer.MAX_VALUE;
    }

    /** Whether the attribution of a bullet's first paragraph is enough, so that its later lines are not searched. */
    default boolean isComplete(Attribution opening) {
        return opening.credits();
    }

    /** Whether an attribution on a later line of a bullet credits the whole bullet, and not just a nested one. */
    default boolean closesBullet(LaterAttribution later) {
        if (later.nested()) {
            return later.isFullOnOwnLine() && !later.followsChildThat(Attribution::credits);
        }
        return later.found().credits();
    }

    /**
     * Finds pull requests for an entry whose attribution has none. By default they are those that its text links to.
     */
    default List<Ref> pullsIn(Text words) {
        return Mentions.linkedPulls(words);
    }

    /** Reads a nested bullet or a paragraph that is only a credit, such as "Added by @ada in #12". */
    default Attribution creditLine(Text line) {
        return CreditPhrases.line(line);
    }

    /** Finds authors for an entry whose attribution has none, in a sentence such as "Thanks to @ada for the fix." */
    default List<String> authorsIn(Text words) {
        return CreditPhrases.authorsIn(words);
    }
}
