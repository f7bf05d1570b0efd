package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** How a format of notes credits pull requests and authors. The defaults suit notes that people write by hand. */
public interface AttributionStyle {
    /** Reads the pull requests, authors and commits at the end of an entry, as in "Add fins (#12, @ada)". */
    default Attribution trailingAttribution(Text text) {
        return TrailingAttribution.of(text, this);
    }

    /** Reads the pull requests, authors and commits at the start of an entry, as in "#12: Add fins". */
    default Attribution leadingAttribution(Text text) {
        return LeadingAttribution.of(text, this);
    }

    /**
     * Lets a format of release notes read the "ada" of "Add fins (#12, ada)" as an author. By default such brackets
     * stay in the entry's text.
     */
    default AttributionToken wordAfterPr(Text text, AttributionToken word) {
        return word;
    }

    /**
     * Returns how many bracketed credits are read from the end of an entry such as "Add fins (#1, @ada) (#2, @bo)". Any
     * credits before those stay in the entry's text.
     */
    default int mostFullGroups() {
        return Integer.MAX_VALUE;
    }

    /**
     * Whether the pull requests and authors found in a bullet's first paragraph are enough, so that the bullet's later
     * lines need not be searched for more.
     */
    default boolean isComplete(Attribution opening) {
        return opening.credits();
    }

    /**
     * Whether a credit such as "(#12, @ada)" on a later line of a bullet belongs to the whole bullet, and not just to a
     * bullet nested in it.
     */
    default boolean closesBullet(LaterAttribution later) {
        if (later.nested()) {
            return later.isFullOnOwnLine() && !later.followsChildThat(Attribution::credits);
        }
        return later.found().credits();
    }

    /**
     * Finds the pull requests of an entry that has no credit such as "(#12)". By default they are the pull requests
     * that its sentences link to.
     */
    default List<Ref> pullsIn(Text words) {
        return Mentions.linkedPulls(words);
    }

    /** Reads a nested bullet or a paragraph that is only a credit, such as "Added by @ada in #12". */
    default Attribution creditLine(Text line) {
        return CreditPhrases.line(line);
    }

    /**
     * Finds the authors of an entry that has no credit such as "(@ada)", from a sentence such as "Thanks to Ada Example
     * for the fix."
     */
    default List<String> authorsIn(Text words) {
        return CreditPhrases.authorsIn(words);
    }
}
