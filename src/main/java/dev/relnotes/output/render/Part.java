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

/**
 * A piece of the output, such as a heading or a change. The output is laid out once as a list of pieces, which the
 * Markdown and HTML writers each render.
 */
public interface Part {
    /** A heading in the output. {@code attention} is true if the changes under it need the reader's attention. */
    record Heading(int level, String text, @Nullable String url, boolean attention) implements Part {}

    /**
     * Records, as an HTML comment in the Markdown output, the format in which the following releases' notes were
     * originally written. relnotes reads it when it parses its own output.
     */
    record FormatMark(Format format) implements Part {}

    /** A sentence in the output that relnotes itself writes, and does not quote from the release notes. */
    record Line(Tone tone, String text) implements Part {}

    /** How a line looks: as normal text, in italics, or as a warning. */
    enum Tone {
        PLAIN,
        FACTS,
        WARNING
    }

    /**
     * One change in the output.
     *
     * @param labels the words shown beside the change, such as its kind and its risks
     * @param place the change's project and release, or the empty string if the heading above it names them
     */
    record Change(Row row, List<String> labels, String place) implements Part {}

    /**
     * A sentence that relnotes itself writes about one upgrade. The HTML page hides it when the reader filters by
     * another project.
     *
     * @param gap the missing release notes that the sentence reports, or null
     */
    record Remark(
            Diff diff, Tone tone, String text, @Nullable Gap gap) implements Part {}

    record Prose(Release release, Note note) implements Part {}

    record Listed(Release release, Artifact artifact) implements Part {}
}
