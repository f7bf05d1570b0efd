package dev.relnotes.parse.format;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** What the formats share whose entries a tool writes from pull requests: every part has one fixed place. */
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
