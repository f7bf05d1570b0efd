package dev.relnotes.parse.format;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** Formats that a tool writes. Components and PRs have a fixed place in them, so none is guessed from other text. */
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
