package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Audience;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the release notes of the Gardener project. They have a heading such as "[acme/rocket]" for each component,
 * categories below it, and entries that start with their audience, such as "[OPERATOR]".
 */
final class GardenerFormat implements LongEntryFormat {
    @Override
    public Format name() {
        return Format.GARDENER;
    }

    @Override
    public Certainty recognises(ReleaseEvidence release) {
        long addressed = release.count(block -> !block.isHeading() && Audience.opening(block.text()) != null);
        return Certainty.TAGS.when(addressed > 0 && addressed * 4 >= release.bullets());
    }

    /** In Gardener's notes only headings name components, so the "word:" that opens an entry is part of its text. */
    @Override
    public List<String> componentsInPrefix(Text prefix) {
        return List.of();
    }

    /**
     * In Gardener's release notes, the first entry's pull request shows which repository is the project's own. The most
     * linked repository may be the wrong one, since a dependency can have more entries.
     */
    @Override
    public @Nullable Ref pullOfProject(Release release) {
        return release.entries().stream()
                .limit(1)
                .flatMap(entry -> entry.prs().stream())
                .findFirst()
                .orElse(null);
    }
}
