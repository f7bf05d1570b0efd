package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Ref;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Repository;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an entry inherits from the headings above it and the bullets that it is nested in, such as being a fix under
 * "Bug fixes".
 *
 * @param repo the repository that a number such as "#12" refers to, if a heading names one
 * @param words the text of the parent bullets, which goes in front of the entry's own text
 * @param details the further paragraphs of the parent bullets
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

    /**
     * Returns what entries inherit from a heading that opens one component's notes, such as "[acme/rocket]": the
     * component and its repository.
     */
    public static SectionContext of(ComponentHeading heading) {
        List<String> name = List.of(heading.name());
        return new SectionContext(
                null, Role.CHANGES, null, false, false, name, heading.repo(), false, null, Text.EMPTY, List.of());
    }

    /**
     * Returns the starting values for an entry from JSON or YAML notes, where fields rather than headings give its kind
     * of change and say whether it is breaking or notable.
     */
    public static SectionContext stating(@Nullable Kind kind, boolean breaking, boolean notable) {
        return new SectionContext(
                null, Role.UNKNOWN, kind, breaking, notable, List.of(), null, false, null, Text.EMPTY, List.of());
    }

    /**
     * Returns what the entries of a list inherit when a sentence such as "These bugs were fixed:" introduces the list.
     */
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

    /**
     * Returns what the entries in a bullet inherit from it. For example, the bullet "Breaking: agent" passes its label
     * and its words on to each entry nested under it.
     */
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
        Set<String> all = new LinkedHashSet<>(components);
        all.addAll(own);
        return List.copyOf(all);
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
