package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Audience;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gardener's notes: {@code [component]} blocks, categories, and entries that start with their audience. */
final class GardenerFormat implements LongEntryFormat {
    @Override
    public Format name() {
        return Format.GARDENER;
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        int addressed = release.count(block -> !block.isHeading() && Audience.opening(block.text()) != null);
        return Certainty.TAGS.when(addressed > 0 && addressed * 4 >= release.bullets());
    }

    /** Only headings name components. */
    @Override
    public List<String> componentsInPrefix(Text prefix) {
        return List.of();
    }

    /** The project's own component comes first, then its dependencies, which may have more entries. */
    @Override
    public @Nullable Ref pullOfProject(Release release) {
        List<Ref> prs = release.entries().isEmpty()
                ? List.of()
                : release.entries().get(0).prs();
        return prs.isEmpty() ? null : prs.get(0);
    }
}
