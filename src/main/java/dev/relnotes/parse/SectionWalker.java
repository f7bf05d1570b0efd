package dev.relnotes.parse;

import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.Meaning.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Walks one release's blocks and sorts them into entries, notes, artifacts and boilerplate. */
final class SectionWalker {
    final List<Entry> entries = new ArrayList<>();
    final List<Note> notes = new ArrayList<>();
    final List<Artifact> artifacts = new ArrayList<>();
    /** The repository that the first component heading names. */
    @Nullable
    String repo;

    private final Draft draft;
    private final Dialect dialect;
    private final Sections sections;
    private final EntryReader reader;
    private final List<Block> blocks;

    SectionWalker(Draft draft, Dialect dialect, Findings findings) {
        this.draft = draft;
        this.dialect = dialect;
        this.sections = new Sections(dialect);
        this.reader = new EntryReader(dialect, findings, entries);
        List<Block> listed = LostBullets.restore(draft, dialect);
        this.blocks = dialect.has(Rule.CLOSING_ATTRIBUTION) ? Runaways.nest(listed, dialect) : listed;
        int at = 0;
        while (at < blocks.size()) {
            Block block = blocks.get(at);
            int end = block.isBullet() ? Item.end(blocks, at) : at + 1;
            if (block.isHeading()) {
                heading(at);
            } else if (block.isBullet()) {
                bullet(blocks.subList(at, end));
            } else {
                prose(block);
            }
            at = end;
        }
    }

    private void heading(int at) {
        Block heading = blocks.get(at);
        String text = heading.text().plain();
        Meaning meaning = Vocabulary.meaning(text);
        if (text.startsWith("CVE-") || text.startsWith("GHSA-")) {
            // An advisory's heading is the change; what is under it is about the advisory.
            sections.enter(heading, false);
            reader.read(List.of(heading.as(Block.Type.BULLET, 1)), sections.context());
            return;
        }
        Block next = at + 1 < blocks.size() ? blocks.get(at + 1) : null;
        boolean empty = next == null
                || next.isHeading() && (heading.level() == 0 || next.level() > 0 && next.level() <= heading.level());
        boolean structural = text.isEmpty()
                || meaning.isKnownHeading()
                || meaning.role() == Role.WRAPPER
                || meaning.role() == Role.DOWNLOADS
                || meaning.role() == Role.WHATS_NEW
                || meaning.role() == Role.CONTENTS
                || ComponentHeading.parse(text) != null;
        // A heading over nothing is a statement, and in copied text it may be any short line.
        if (empty && !structural
                || heading.level() == 0
                        && !structural
                        && sections.context().role() == Role.ARTIFACTS
                        && Artifacts.in(heading.text()) != null) {
            prose(heading);
        } else {
            sections.enter(heading, draft.start == null && at == 0 && heading.level() == 1);
            repo = repo == null ? sections.context().repo() : repo;
        }
    }

    private void bullet(List<Block> item) {
        Text text = item.get(0).text();
        Context context = sections.context();
        if (isContents(item)
                || Boilerplate.isFirstContribution(text.plain())
                || item.size() == 1 && (text.isEmpty() || Boilerplate.saysNothing(text.plain()))) {
            return;
        }
        switch (context.role()) {
            case WHATS_NEW -> note(item);
            case ARTIFACTS -> {
                if (!takeArtifacts(item)) {
                    reader.read(item, context);
                }
            }
            case PROSE, DOWNLOADS, CONTENTS, CONTRIBUTORS -> aside(item, context);
            default -> reader.read(item, context);
        }
    }

    /** Inside a release a bullet that looks like a line of contents may group changes, so all of it must look so. */
    private boolean isContents(List<Block> item) {
        Text first = item.get(0).text();
        if (draft.start == null && draft.version == null) {
            return Boilerplate.isContentsItem(first) || Boilerplate.isVersion(first);
        }
        return Boilerplate.isContentsItem(first)
                && item.stream().allMatch(block -> Boilerplate.isContentsItem(block.text()));
    }

    /** Under these headings a bullet is no entry, unless its attribution shows that the heading was misjudged. */
    private void aside(List<Block> item, Context context) {
        Attribution attribution = new Item(item, dialect, false).attribution;
        String text = item.get(0).text().plain();
        if (attribution.isFull()
                || !attribution.prs.isEmpty() && context.role() != Role.PROSE && context.role() != Role.CONTRIBUTORS) {
            reader.read(item, context);
        } else if (context.role() == Role.PROSE || context.role() == Role.CONTRIBUTORS && !Boilerplate.isCredit(text)) {
            note(item);
        } else if (context.role() == Role.DOWNLOADS
                && !takeArtifacts(item)
                && !Artifacts.isDownload(item.get(0).text())) {
            note(item);
        }
    }

    private void prose(Block block) {
        String text = block.text().oneLine();
        Role role = sections.context().role();
        boolean boilerplate = block.type() != Block.Type.CODE && Boilerplate.isChrome(text)
                || role == Role.CONTRIBUTORS && Boilerplate.isCredit(text)
                || role == Role.DOWNLOADS && (block.type() == Block.Type.TABLE || Artifacts.isDownload(block.text()))
                || role == Role.ARTIFACTS && takeArtifacts(List.of(block));
        if (!boilerplate) {
            note(List.of(block));
        }
    }

    private boolean takeArtifacts(List<Block> item) {
        List<Artifact> found = new ArrayList<>();
        for (Block block : item) {
            List<Artifact> inBlock = Artifacts.in(block.text());
            if (inBlock == null) {
                return false;
            }
            found.addAll(inBlock);
        }
        return artifacts.addAll(found);
    }

    private void note(List<Block> content) {
        notes.add(
                noteOf(content, sections.context().section(), sections.context().breaking()));
    }

    static Note noteOf(List<Block> content, @Nullable String section, boolean underUrgentHeading) {
        StringJoiner text = new StringJoiner(" ");
        for (Block block : content) {
            text.add(
                    block.type() == Block.Type.CODE
                            ? Text.of(block.text().plain()).oneLine()
                            : block.text().oneLine());
        }
        boolean urgent = underUrgentHeading
                || content.get(0).type() != Block.Type.CODE
                        && Wording.marksBreaking(content.get(0).text());
        return new Note(
                section,
                text.toString().strip(),
                BlockMarkdown.of(content, 0),
                urgent,
                content.get(0).line());
    }
}
