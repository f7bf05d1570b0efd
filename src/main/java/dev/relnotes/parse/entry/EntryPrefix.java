package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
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

    Text words() {
        return attribution.rest();
    }
}
