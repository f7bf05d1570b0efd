package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Ref;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Repository;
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
public record SectionContext(
        @Nullable String section,
        HeadingMeaning.Role role,
        @Nullable Kind kind,
        boolean breaking,
        boolean notable,
        List<String> components,
        @Nullable String repo,
        boolean listsDependencies,
        @Nullable String audience,
        Text words,
        List<Block> details) {
    /** The context of a component's block. */
    public static SectionContext of(ComponentHeading heading) {
        return new SectionContext(
                null,
                HeadingMeaning.Role.CHANGES,
                null,
                false,
                false,
                List.of(heading.name()),
                heading.repo(),
                false,
                null,
                Text.EMPTY,
                List.of());
    }

    public static final SectionContext TOP = stating(null, false, false);

    /** The context of an entry whose kind and marks are given apart from its words. */
    public static SectionContext stating(@Nullable Kind kind, boolean breaking, boolean notable) {
        return new SectionContext(
                null,
                HeadingMeaning.Role.UNKNOWN,
                kind,
                breaking,
                notable,
                List.of(),
                null,
                false,
                null,
                Text.EMPTY,
                List.of());
    }

    /** The context of a list that a sentence leads in. */
    public SectionContext ledInBy(HeadingMeaning.Role listRole, @Nullable Kind listKind, boolean listBreaks) {
        return new SectionContext(
                section,
                listRole,
                listKind == null ? kind : listKind,
                breaking || listBreaks,
                notable,
                components,
                repo,
                listsDependencies,
                audience,
                words,
                details);
    }

    /** The context of the entries that a bullet groups. */
    SectionContext inside(EntryPrefix group, List<Block> paragraphs) {
        List<Block> allDetails = new ArrayList<>(details);
        allDetails.addAll(paragraphs);
        return new SectionContext(
                section,
                role,
                group.kind() == null ? kind : group.kind(),
                breaking || group.breaking(),
                notable,
                componentsWith(group.components()),
                repo,
                listsDependencies,
                group.audience() == null ? audience : group.audience(),
                inFrontOf(group.words()),
                allDetails);
    }

    public List<String> componentsWith(List<String> own) {
        if (own.isEmpty() || components.isEmpty() && own.size() == 1) {
            return own.isEmpty() ? components : own;
        }
        Set<String> all = new LinkedHashSet<>(components);
        all.addAll(own);
        return List.copyOf(all);
    }

    List<Ref> inRepo(List<Ref> refs) {
        return repo == null ? refs : Repository.onGitHub(repo).complete(refs);
    }

    Text inFrontOf(Text own) {
        return words.join(words.plain().endsWith(":") || words.plain().endsWith(".") ? " " : ": ", own);
    }
}
