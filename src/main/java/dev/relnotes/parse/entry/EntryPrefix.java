package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands in front of an entry's words.
 *
 * @param kind the kind that a marker states, if any
 * @param attribution the entry's, with what the prefix holds of it. Its rest is the entry's words
 */
record EntryPrefix(
        @Nullable Kind kind,
        boolean breaking,
        @Nullable String audience,
        List<String> components,
        Attribution attribution) {

    /** What was taken off as components or a tag may be a marker too: "(SEMVER-MAJOR)", "Breaking API:". */
    EntryPrefix breakingIf(boolean said) {
        return new EntryPrefix(kind, breaking || said, audience, components, attribution);
    }

    private static final int MAX_HEADING = 60;

    /** Over a nested list, words such as "Security" or "3 bug fixes:" are a heading for its items, and no entry. */
    EntryPrefix asHeading() {
        String words = words().plain();
        HeadingMeaning meaning =
                Vocabulary.meaning(words.length() > MAX_HEADING ? "" : words.replaceFirst("^\\d++ ", ""));
        if (!meaning.isLabel() || attribution.credits()) {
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
