package dev.relnotes.parse.format;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/**
 * Is implemented by formats of release notes that a tool generates. Components and pull requests have a fixed place in
 * such notes, so they are never guessed from other text.
 */
interface GeneratedFormat extends NotesFormat {
    @Override
    default List<String> componentsInHeading(String heading) {
        return List.of();
    }

    @Override
    default List<String> componentsInBrackets(String list) {
        return List.of();
    }

    @Override
    default List<String> componentsInLabel(Text label) {
        return List.of();
    }

    @Override
    default List<Ref> pullsIn(Text words) {
        return List.of();
    }
}
