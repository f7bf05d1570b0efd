package dev.relnotes.parse.section;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entries, notes and downloadable artifacts that were read from one release's text.
 *
 * @param repo the repository that the release's first heading of the form "[acme/rocket]" names
 * @param slips warnings about mistyped pull requests and authors, to which the caller adds the file's name
 */
public record ReleaseContent(
        List<Entry> entries,
        List<Note> notes,
        List<Artifact> artifacts,
        @Nullable String repo,
        List<Warning> slips) {}
