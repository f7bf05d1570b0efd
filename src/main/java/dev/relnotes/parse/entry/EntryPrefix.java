package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The labels in front of an entry's description, such as "[OPERATOR] fix(agent)!:".
 *
 * @param kind the kind of change that a label states, if any
 * @param attribution the entry's pull requests and authors, together with the text that follows the labels
 */
record EntryPrefix(
        @Nullable Kind kind,
        boolean breaking,
        @Nullable String audience,
        List<String> components,
        Attribution attribution) {

    EntryPrefix breakingIf(boolean said) {
        return new EntryPrefix(kind, breaking || said, audience, components, attribution);
    }

    private static final int MAX_HEADING = 60;

    /**
     * Treats a bullet that is only a label, such as "Security" or "3 bug fixes:", as a heading for the bullets nested
     * under it, so that its words do not become part of an entry.
     */
    EntryPrefix asHeading() {
        String words = words().plain();
        HeadingMeaning meaning = Vocabulary.meaning(words.replaceFirst("^\\d++ ", ""));
        if (words.length() > MAX_HEADING || !meaning.isLabel() || attribution.credits()) {
            return this;
        }
        return new EntryPrefix(
                kind == null ? meaning.kind() : kind,
                breaking || meaning.breaking(),
                audience,
                components,
                attribution.withRest(Text.EMPTY));
    }

    Text words() {
        return attribution.rest();
    }
}
