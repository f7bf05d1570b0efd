package dev.relnotes.parse;

import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the headings above an entry, and the bullets that group it, say about it.
 *
 * @param repo the repository that a bare number refers to, where a heading says
 * @param words a group's words, which go in front of the entry's own
 * @param details a group's further paragraphs
 */
record Context(
        @Nullable String section,
        Meaning.Role role,
        @Nullable Kind kind,
        boolean breaking,
        boolean notable,
        List<String> components,
        @Nullable String repo,
        boolean listsDependencies,
        @Nullable String audience,
        Text words,
        List<Block> details) {
    static final Context TOP = new Context(
            null, Meaning.Role.UNKNOWN, null, false, false, List.of(), null, false, null, Text.EMPTY, List.of());

    /** The context of the entries that a bullet groups. */
    Context inside(Lead group, List<Block> paragraphs) {
        List<Block> allDetails = new ArrayList<>(details);
        allDetails.addAll(paragraphs);
        return new Context(
                section,
                role,
                group.kind == null ? kind : group.kind,
                breaking || group.breaking,
                notable,
                componentsWith(group.components),
                repo,
                listsDependencies,
                group.audience == null ? audience : group.audience,
                inFrontOf(group.rest),
                allDetails);
    }

    List<String> componentsWith(List<String> own) {
        if (own.isEmpty() || components.isEmpty() && own.size() == 1) {
            return own.isEmpty() ? components : own;
        }
        Set<String> all = new LinkedHashSet<>(components);
        all.addAll(own);
        return List.copyOf(all);
    }

    Text inFrontOf(Text own) {
        return words.join(words.plain().endsWith(":") || words.plain().endsWith(".") ? " " : ": ", own);
    }
}
