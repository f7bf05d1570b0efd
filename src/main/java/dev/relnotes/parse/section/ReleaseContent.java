package dev.relnotes.parse.section;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one release's blocks hold.
 *
 * @param repo the repository that its first component heading names
 * @param slips warnings about mistyped attributions, to which the caller adds the file's name
 */
public record ReleaseContent(
        List<Entry> entries,
        List<Note> notes,
        List<Artifact> artifacts,
        @Nullable String repo,
        List<Warning> slips) {}
