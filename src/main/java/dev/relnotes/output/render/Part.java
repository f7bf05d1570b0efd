package dev.relnotes.output.render;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Format;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a page. A layout lists them in order, and the Markdown and HTML writers each draw them. */
public interface Part {
    /** Starts a section. {@code attention} is true if its items need the reader's attention. */
    record Heading(int level, String text, @Nullable String url, boolean attention) implements Part {}

    /** An HTML comment in Markdown. When relnotes parses its own output, it gives the format of the next releases. */
    record FormatMark(Format format) implements Part {}

    /** A sentence of relnotes' own. */
    record Line(Tone tone, String text) implements Part {}

    /** How a line looks: as normal text, in italics, or as a warning. */
    enum Tone {
        PLAIN,
        FACTS,
        WARNING
    }

    /**
     * An entry.
     *
     * @param labels such as its kind and its risks
     * @param place its project and release, or the empty string if the heading above it names them
     */
    record Change(Row row, List<String> labels, String place) implements Part {}

    /**
     * A sentence of relnotes' own about one upgrade, which the page hides when it is filtered to another project.
     *
     * @param gap the gap that it tells of, if any
     */
    record Remark(
            Diff diff, Tone tone, String text, @Nullable Gap gap) implements Part {}

    record Prose(Release release, Note note) implements Part {}

    record Listed(Release release, Artifact artifact) implements Part {}
}
