package dev.relnotes.parse;

import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.format.NotesFormat;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseFields;
import dev.relnotes.parse.section.ReleaseContent;
import dev.relnotes.parse.section.SectionWalker;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The text of one release, already cut into headings, bullets and paragraphs, with the format that it is written in.
 * The text is parsed into entries only when those are first asked for.
 */
final class ReleaseDraft {
    private static final int WORTH_THREADS = 64;

    /**
     * A release whose entries have been parsed, and the warnings about those entries. The warnings do not name their
     * file yet.
     */
    record Walked(Release release, List<Warning> slips) {}

    private final ReleaseBlocks part;
    private final NotesFormat format;
    private final Document document;
    private @Nullable Walked walked;

    ReleaseDraft(ReleaseBlocks part, NotesFormat format, Document document) {
        this.part = part;
        this.format = format;
        this.document = document;
    }

    /** Runs an action on each release, on all cores if there are enough releases to gain by it. */
    static <T> void forEach(List<T> releases, Consumer<T> action) {
        (releases.size() < WORTH_THREADS ? releases.stream() : releases.parallelStream()).forEach(action);
    }

    ReleaseBlocks part() {
        return part;
    }

    /** Returns the release with its version, date and title, but without parsing its entries. */
    Release head() {
        return fields().build();
    }

    Release release() {
        return walked().release;
    }

    Walked walked() {
        if (walked == null) {
            RepoLink page = document.envelope() == null
                    ? part.repository()
                    : RepoLink.parse(document.envelope().url());
            ReleaseContent content = SectionWalker.walk(part, format, page);
            Release release = fields().project(content.repo())
                    .entries(content.entries())
                    .notes(content.notes())
                    .artifacts(content.artifacts())
                    .build();
            walked = new Walked(withRemarks(release), content.slips());
        }
        return walked;
    }

    private Release.Builder fields() {
        return ReleaseFields.of(part, document, format).format(format.name());
    }

    /**
     * Adds to a release two notes that would otherwise be lost. One is the release's title, if that warns of a breaking
     * change or a security fix. The other is the "No changes" of a GitHub or GitLab release, which shows that its notes
     * are not missing.
     */
    private Release withRemarks(Release release) {
        List<Note> notes = new ArrayList<>(release.notes());
        int line = Optional.ofNullable(part.start()).map(Block::line).orElse(part.firstLine());
        Optional.ofNullable(release.title())
                .map(title -> EntryContent.note(title, line))
                .filter(title -> title.urgent() || title.security())
                .ifPresent(title -> notes.add(0, title));
        if (document.envelope() != null && release.isEmpty()) {
            part.blocks().stream()
                    .filter(block -> Boilerplate.saysNothing(block.text().plain())
                            && block.text().plain().regionMatches(true, 0, "no", 0, 2))
                    .forEach(block -> notes.add(EntryContent.note(block.text().plain(), block.line())));
        }
        return release.withContent(release.entries(), notes);
    }
}
