package dev.relnotes.output.render;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Format;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a page. A layout lists them in order, and the Markdown and HTML writers each draw them. */
sealed interface Part
        permits Part.FormatMark,
                Part.Heading,
                Part.Line,
                Part.Change,
                Part.Prose,
                Part.Listed,
                Part.Brief,
                Overview,
                Table {
    /** @param attention whether what is under it needs the reader's attention */
    record Heading(int level, String text, @Nullable String url, boolean attention) implements Part {}

    /** Unseen. It tells relnotes that it is reading its own layout, and the format of the releases that follow. */
    record FormatMark(Format format) implements Part {}

    /** A sentence of relnotes' own. */
    record Line(Tone tone, String text) implements Part {}

    /** How a line is set. */
    enum Tone {
        PLAIN,
        FACTS,
        WARNING
    }

    /**
     * An entry.
     *
     * @param labels what its section does not say: its kind, its risks
     * @param place its project and release, where its section does not say
     */
    record Change(Row row, List<String> labels, @Nullable String place) implements Part {}

    /** An item of a summary. */
    record Brief(String place, Item item) implements Part {}

    record Prose(Release release, Note note) implements Part {}

    record Listed(Release release, Artifact artifact) implements Part {}
}
