package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Ref;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Repository;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the headings above an entry, and the bullets that group it, say about it.
 *
 * @param repo the repository that a bare number refers to, where a heading says
 * @param words the words of the bullets that the entry is nested in, which go in front of its own
 * @param details the further paragraphs of those bullets
 */
public record SectionContext(
        @Nullable String section,
        Role role,
        @Nullable Kind kind,
        boolean breaking,
        boolean notable,
        List<String> components,
        @Nullable String repo,
        boolean listsDependencies,
        @Nullable String audience,
        Text words,
        List<Block> details) {
    public static final SectionContext TOP = stating(null, false, false);

    /** Returns the context under a heading that opens one component's notes, such as "[acme/rocket]". */
    public static SectionContext of(ComponentHeading heading) {
        List<String> name = List.of(heading.name());
        return new SectionContext(
                null, Role.CHANGES, null, false, false, name, heading.repo(), false, null, Text.EMPTY, List.of());
    }

    /** Returns the context of an entry in structured notes, where fields give its kind and marks. */
    public static SectionContext stating(@Nullable Kind kind, boolean breaking, boolean notable) {
        return new SectionContext(
                null, Role.UNKNOWN, kind, breaking, notable, List.of(), null, false, null, Text.EMPTY, List.of());
    }

    /** Returns the context of a list that follows a sentence such as "These bugs were fixed:". */
    public SectionContext ledInBy(Role listRole, @Nullable Kind listKind, boolean listBreaks) {
        return new SectionContext(
                section,
                listRole,
                unlessStated(kind, listKind),
                breaking || listBreaks,
                notable,
                components,
                repo,
                listsDependencies,
                audience,
                words,
                details);
    }

    /** Returns the context inside a bullet: what its prefix and words say holds for it and for entries nested in it. */
    SectionContext inside(EntryPrefix group, List<Block> paragraphs) {
        List<Block> allDetails = new ArrayList<>(details);
        allDetails.addAll(paragraphs);
        return new SectionContext(
                section,
                role,
                unlessStated(kind, group.kind()),
                breaking || group.breaking(),
                notable,
                componentsWith(group.components()),
                repo,
                listsDependencies,
                unlessStated(audience, group.audience()),
                inFrontOf(group.words()),
                allDetails);
    }

    public List<String> componentsWith(List<String> own) {
        return Stream.concat(components.stream(), own.stream()).distinct().toList();
    }

    List<Ref> inRepo(List<Ref> refs) {
        return repo == null ? refs : Repository.onGitHub(repo).complete(refs);
    }

    private Text inFrontOf(Text own) {
        return words.join(words.plain().endsWith(":") || words.plain().endsWith(".") ? " " : ": ", own);
    }

    private static <T> @Nullable T unlessStated(@Nullable T inherited, @Nullable T stated) {
        return stated == null ? inherited : stated;
    }
}
