package dev.relnotes.parse;

import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.format.NotesFormat;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseFields;
import dev.relnotes.parse.section.ReleaseContent;
import dev.relnotes.parse.section.SectionWalker;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One release's blocks and their format. The blocks are walked when the entries are first asked for. */
final class ReleaseDraft {
    private static final int WORTH_THREADS = 64;

    /** A release, and the slips in its entries. The slips name no source. */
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

    /** Does something for each of some releases, on all cores if they are many. */
    static <T> void forEach(List<T> releases, Consumer<T> action) {
        (releases.size() < WORTH_THREADS ? releases.stream() : releases.parallelStream()).forEach(action);
    }

    ReleaseBlocks part() {
        return part;
    }

    /** The release's own fields, with no entries. */
    Release head() {
        return fields().build();
    }

    Release release() {
        return walked().release;
    }

    Walked walked() {
        if (walked == null) {
            ReleaseContent content = SectionWalker.walk(part, format);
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
     * Keeps as notes what would else be lost: a title that says that the release breaks, and the "No changes" of a hosted
     * release, which tells it from one whose notes are missing.
     */
    private Release withRemarks(Release release) {
        List<Note> notes = new ArrayList<>(release.notes());
        Note title = release.title() == null
                ? null
                : EntryContent.note(
                        release.title(),
                        part.start() == null ? part.firstLine() : part.start().line());
        if (title != null && (title.urgent() || title.security())) {
            notes.add(0, title);
        }
        if (document.envelope() != null && release.isEmpty()) {
            part.blocks().stream()
                    .filter(block -> Boilerplate.saysNothing(block.text().plain())
                            && block.text().plain().regionMatches(true, 0, "no", 0, 2))
                    .forEach(block -> notes.add(EntryContent.note(block.text().plain(), block.line())));
        }
        return notes.size() == release.notes().size() ? release : release.withContent(release.entries(), notes);
    }
}
