package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/** The style of formats whose entries have no attribution. A "#12" stays in the text and becomes a reference. */
public interface NoAttribution extends AttributionStyle {
    @Override
    default Attribution trailingAttribution(Text text) {
        return Attribution.none(text);
    }

    @Override
    default Attribution leadingAttribution(Text text) {
        return Attribution.none(text);
    }

    @Override
    default List<Ref> pullsIn(Text words) {
        return List.of();
    }

    @Override
    default Attribution creditLine(Text line) {
        return Attribution.none(line);
    }

    @Override
    default List<String> authorsIn(Text words) {
        return List.of();
    }
}
