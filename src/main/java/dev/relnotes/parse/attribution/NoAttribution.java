package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Text;
import java.util.List;

/**
 * Is implemented by formats of release notes whose entries do not credit pull requests or authors. In them, a "#12"
 * stays in the entry's text and counts only as a mention.
 */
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
