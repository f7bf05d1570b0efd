package dev.relnotes.parse.section;

import dev.relnotes.impact.Advisories;
import dev.relnotes.impact.BreakingStatements;
import dev.relnotes.impact.Impact;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.entry.EntryContent;
import dev.relnotes.parse.entry.EntryReader;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.ComponentHeading;
import dev.relnotes.parse.words.Components;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks one release's blocks and sorts them into entries, notes, artifacts and boilerplate. */
public final class SectionWalker {
    private static final Set<Role> ROLES_WITH_OTHER_BULLETS =
            EnumSet.of(Role.WHATS_NEW, Role.ARTIFACTS, Role.PROSE, Role.DOWNLOADS, Role.CONTENTS, Role.CONTRIBUTORS);

    private final ReleaseBlocks release;
    private final List<Block> blocks;
    private final SectionStyle style;
    private final HeadingStack sections;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private final List<Artifact> artifacts = new ArrayList<>();
    private final List<Warning> slips = new ArrayList<>();
    private @Nullable String repo;

    /** The context of the list that the last paragraph led in. */
    private @Nullable SectionContext ledIn;

    private SectionWalker(ReleaseBlocks release, List<Block> blocks, SectionStyle style) {
        this.release = release;
        this.blocks = blocks;
        this.style = style;
        this.sections = new HeadingStack(style);
    }

    public static ReleaseContent walk(ReleaseBlocks release, SectionStyle style) {
        return new SectionWalker(release, style.prepare(release), style).walk();
    }

    private ReleaseContent walk() {
        for (int at = 0, end; at < blocks.size(); at = end) {
            Block block = blocks.get(at);
            end = Block.end(blocks, at);
            if (block.isBullet()) {
                bullet(blocks.subList(at, end), at);
                continue;
            }
            ledIn = null;
            if (block.isHeading() || isSiblingLabel(at)) {
                heading(at);
                continue;
            }
            if (block.type() == Block.Type.PARAGRAPH
                    && end < blocks.size()
                    && blocks.get(end).isBullet()) {
                ledIn = LeadIn.contextOf(block, blocks.subList(end, blocks.size()), sections.context());
            }
            prose(block);
        }
        return new ReleaseContent(entries, notes, artifacts, repo, slips);
    }

    private SectionContext context() {
        return ledIn == null ? sections.context() : ledIn;
    }

    private void entry(List<Block> item) {
        EntryReader.Read read = EntryReader.read(item, context(), style);
        entries.addAll(read.entries());
        slips.addAll(read.slips());
    }

    /** After "Breaking changes:" and its list, "Languages:" over another list is a heading of the same rank. */
    private boolean isSiblingLabel(int at) {
        String text = blocks.get(at).text().plain();
        return blocks.get(at).standsAlone()
                && sections.isUnderLabel()
                && at + 1 < blocks.size()
                && blocks.get(at + 1).isBullet()
                && blocks.get(at - 1).inList()
                && text.endsWith(":")
                && !Components.inPrefix(blocks.get(at).text().slice(0, text.length() - 1))
                        .isEmpty();
    }

    private HeadingMeaning meaningOf(Block heading) {
        HeadingMeaning meaning = Vocabulary.meaning(heading.text().oneLine());
        boolean says = !meaning.breaking() && !meaning.exact() && BreakingStatements.in(heading.text());
        return says || Changesets.headsBreakingChanges(heading, blocks, style) ? meaning.asBreaking() : meaning;
    }

    private void heading(int at) {
        Block heading = blocks.get(at);
        String text = heading.text().plain();
        HeadingMeaning meaning = meaningOf(heading);
        if (Advisories.opens(text)) {
            // An advisory's heading is the change; what is under it is about the advisory.
            sections.enter(heading, meaning, false);
            entry(List.of(heading.as(Block.Type.BULLET, 1)));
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
            sections.enter(heading, meaning, release.start() == null && at == 0 && heading.level() == 1);
            // Such a heading may be all that says so, and a filter could hide what stands under it.
            if (!meaning.exact()
                            && meaning.breaking()
                            && (next == null || !next.isBullet())
                            && BreakingStatements.in(heading.text())
                    || !meaning.exact()
                            && Impact.of(List.of(heading), null, false).security()) {
                note(List.of(heading));
            }
            repo = repo == null ? sections.context().repo() : repo;
        }
    }

    private void bullet(List<Block> item, int at) {
        Text text = item.get(0).text();
        SectionContext context = context();
        boolean linksOnly = isContents(item);
        boolean boilerplate = linksOnly
                || item.size() == 1 && ContributorLists.isHandle(text, isHandle(at - 1) || isHandle(at + 1))
                || Boilerplate.isFirstContribution(text.plain())
                || item.size() == 1 && (text.isEmpty() || Boilerplate.saysNothing(text.plain()));
        if (!boilerplate && !ROLES_WITH_OTHER_BULLETS.contains(context.role())) {
            entry(item);
        } else if (linksOnly ? context.breaking() : Impact.matters(item) && !Boilerplate.saysNothing(text.plain())) {
            keep(item, context);
        } else if (!boilerplate) {
            otherBullet(item, context);
        }
    }

    private void otherBullet(List<Block> item, SectionContext context) {
        switch (context.role()) {
            case WHATS_NEW -> note(item);
            case ARTIFACTS -> {
                if (!takeArtifacts(item)) {
                    entry(item);
                }
            }
            default -> aside(item, context);
        }
    }

    /** What says that it breaks, or mends a vulnerability, is never boilerplate. */
    private void keep(List<Block> item, SectionContext context) {
        boolean prose = context.role() == Role.WHATS_NEW
                || context.role() == Role.PROSE
                        && !EntryReader.attributionOf(item, style).isFull();
        if (prose) {
            note(item);
        } else {
            entry(item);
        }
    }

    private boolean isHandle(int at) {
        return at >= 0
                && at < blocks.size()
                && blocks.get(at).isBullet()
                && ContributorLists.isHandle(blocks.get(at).text(), true);
    }

    /** Inside a release a bullet that looks like a line of contents may group changes, so all of it must look so. */
    private boolean isContents(List<Block> item) {
        Text first = item.get(0).text();
        if (release.start() == null && release.version() == null) {
            return Boilerplate.isContentsItem(first) || Boilerplate.isVersion(first);
        }
        return Boilerplate.isContentsItem(first)
                && item.stream().allMatch(block -> Boilerplate.isContentsItem(block.text()));
    }

    /** Under these headings a bullet is no entry, unless its attribution shows that the heading was misjudged. */
    private void aside(List<Block> item, SectionContext context) {
        Attribution attribution = EntryReader.attributionOf(item, style);
        String text = item.get(0).text().plain();
        if (attribution.isFull()
                || context.role() == Role.CONTRIBUTORS && ProseEntries.startsWithVerb(text)
                || !attribution.prs().isEmpty()
                        && context.role() != Role.PROSE
                        && context.role() != Role.CONTRIBUTORS) {
            entry(item);
        } else if (context.role() == Role.PROSE
                || context.role() == Role.CONTRIBUTORS && !ContributorLists.isCredit(text)) {
            note(item);
        } else if (context.role() == Role.DOWNLOADS
                && !takeArtifacts(item)
                && !Artifacts.isDownload(item.get(0).text())) {
            note(item);
        }
    }

    private void prose(Block block) {
        String text = block.text().oneLine();
        Role role = context().role();
        boolean boilerplate = block.type() != Block.Type.CODE && Boilerplate.isChrome(text)
                || role == Role.CONTRIBUTORS && ContributorLists.isCredit(text)
                || role == Role.DOWNLOADS && (block.type() == Block.Type.TABLE || Artifacts.isDownload(block.text()))
                || role == Role.ARTIFACTS && takeArtifacts(List.of(block));
        if (!boilerplate || Impact.matters(List.of(block))) {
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
        SectionContext context = content.get(0).isBullet() ? context() : sections.context();
        notes.add(EntryContent.note(content, context.section(), context.kind(), context.breaking()));
    }
}
