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
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Goes through one release's headings, bullets and paragraphs, and sorts them into changes, general notes, downloadable
 * artifacts and boilerplate.
 */
public final class SectionWalker {
    private static final Set<Role> ROLES_WITH_OTHER_BULLETS =
            EnumSet.of(Role.WHATS_NEW, Role.ARTIFACTS, Role.PROSE, Role.DOWNLOADS, Role.CONTENTS, Role.CONTRIBUTORS);

    private static final Set<Role> STRUCTURAL_ROLES =
            EnumSet.of(Role.WRAPPER, Role.DOWNLOADS, Role.WHATS_NEW, Role.CONTENTS);

    private final ReleaseBlocks release;
    private final List<Block> blocks;
    private final SectionStyle style;
    private final HeadingStack sections;
    private final List<Entry> entries = new ArrayList<>();
    private final BitSet inSummary = new BitSet();
    private final List<Note> notes = new ArrayList<>();
    private final List<Artifact> artifacts = new ArrayList<>();
    private final List<Warning> slips = new ArrayList<>();
    private @Nullable String repo;

    /**
     * What the entries of the current list inherit from a sentence above it, such as "These changes are breaking:". It
     * is null if no such sentence introduces the list.
     */
    private @Nullable SectionContext ledIn;

    private SectionWalker(ReleaseBlocks release, List<Block> blocks, SectionStyle style) {
        this.release = release;
        this.blocks = blocks;
        this.style = style;
        this.sections = new HeadingStack(style);
    }

    public static ReleaseContent walk(ReleaseBlocks release, SectionStyle style) {
        return walk(release, style, null);
    }

    /**
     * Reads the entries and notes of one release. {@code home} is a link into the project's repository. If that is on
     * GitLab, "#44" means an issue and not a pull request.
     */
    public static ReleaseContent walk(ReleaseBlocks release, SectionStyle style, @Nullable RepoLink home) {
        List<Block> blocks = Checkboxes.withoutUnticked(style.prepare(release));
        if (home != null && home.onGitLab()) {
            blocks = GitLabNumbers.linked(blocks, home);
        }
        return new SectionWalker(release, blocks, style).walk();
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
            if (block.type() == Block.Type.PARAGRAPH && isBullet(end)) {
                ledIn = LeadIn.contextOf(block, blocks.subList(end, blocks.size()), sections.context());
            }
            int before = notes.size();
            prose(block);
            if (notes.size() > before) {
                notes.set(before, LeadIn.withNamesBelow(notes.get(before), blocks.subList(at, blocks.size())));
            }
        }
        return new ReleaseContent(Summaries.merged(entries, inSummary), notes, artifacts, repo, slips);
    }

    private SectionContext context() {
        return ledIn == null ? sections.context() : ledIn;
    }

    /**
     * Reads a bullet in a section of changes as an entry. A bullet that only links to another page becomes a general
     * note instead.
     */
    private void change(List<Block> item) {
        if (item.get(0).text().plain().startsWith("docker pull ") && takeArtifacts(item)) {
            return;
        }
        if (item.stream().allMatch(block -> NonChanges.isReference(block.text())) && !Impact.matters(item)) {
            note(item);
        } else {
            entry(item);
        }
    }

    private void entry(List<Block> item) {
        EntryReader.Read read = EntryReader.read(item, context(), style);
        inSummary.set(entries.size(), entries.size() + read.entries().size(), sections.isInSummary());
        entries.addAll(read.entries());
        slips.addAll(read.slips());
    }

    /**
     * Whether a line such as "Languages:" above a list starts a new section. It does if the previous list had a label
     * of the same sort, such as "Breaking changes:", which must not apply to the new list.
     */
    private boolean isSiblingLabel(int at) {
        String text = blocks.get(at).text().plain();
        return blocks.get(at).standsAlone()
                && sections.isUnderLabel()
                && isBullet(at + 1)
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
            // A heading that names a security advisory, such as a CVE, becomes an entry itself, since the text under it
            // only describes the vulnerability.
            sections.enter(heading, meaning, false);
            entry(List.of(heading.as(Block.Type.BULLET, 1)));
            return;
        }
        boolean structural = text.isEmpty()
                || meaning.isKnownHeading()
                || STRUCTURAL_ROLES.contains(meaning.role())
                || ComponentHeading.parse(text) != null;
        boolean artifact = heading.level() == 0
                && sections.context().role() == Role.ARTIFACTS
                && Artifacts.in(heading.text()) != null;
        // A heading with nothing under it is read as an ordinary paragraph. So is a container image's name, which looks
        // like a heading in text copied from a browser.
        if (!structural && (isEmptySection(at) || artifact)) {
            prose(heading);
            return;
        }
        sections.enter(heading, meaning, release.start() == null && at == 0 && heading.level() == 1);
        // A heading that itself describes a breaking change or a vulnerability is also kept as a note of the release,
        // because the text under it may not repeat the warning.
        boolean announcesBreak = meaning.breaking() && !isBullet(at + 1) && BreakingStatements.in(heading.text());
        if (!meaning.exact()
                && (announcesBreak || Impact.of(List.of(heading), null, false).security())) {
            note(List.of(heading));
        }
        if (repo == null) {
            repo = sections.context().repo();
        }
    }

    private boolean isEmptySection(int heading) {
        if (heading + 1 == blocks.size()) {
            return true;
        }
        int level = blocks.get(heading).level();
        Block next = blocks.get(heading + 1);
        return next.isHeading() && (level == 0 || (next.level() > 0 && next.level() <= level));
    }

    private boolean isBullet(int at) {
        return at >= 0 && at < blocks.size() && blocks.get(at).isBullet();
    }

    private void bullet(List<Block> item, int at) {
        Text text = item.get(0).text();
        SectionContext context = context();
        boolean linksOnly = isContents(item);
        boolean person = ContributorLists.isHandle(text, isHandle(at - 1) || isHandle(at + 1));
        boolean noChange =
                person || text.isEmpty() || NonChanges.isDecoration(text) || Boilerplate.saysNothing(text.plain());
        boolean boilerplate =
                linksOnly || Boilerplate.isFirstContribution(text.plain()) || (item.size() == 1 && noChange);
        boolean aboveReleases = release.start() == null
                && Boilerplate.isVersion(text)
                && !text.plain().contains(": ");
        if (linksOnly && (aboveReleases || !context.breaking())) {
            return;
        }
        if (!boilerplate && !ROLES_WITH_OTHER_BULLETS.contains(context.role())) {
            change(item);
        } else if (linksOnly || (Impact.matters(item) && !Boilerplate.saysNothing(text.plain()))) {
            keep(item, context);
        } else if (!boilerplate) {
            otherBullet(item, context.role());
        }
    }

    /** Handles a bullet in a section that is not meant to list changes, such as "Downloads" or "Contributors". */
    private void otherBullet(List<Block> item, Role role) {
        Text text = item.get(0).text();
        if (role == Role.ARTIFACTS && takeArtifacts(item)) {
            return;
        }
        if (role != Role.WHATS_NEW && (role == Role.ARTIFACTS || isMisplacedEntry(item, role))) {
            entry(item);
            return;
        }
        boolean worthKeeping = switch (role) {
            case CONTRIBUTORS -> !ContributorLists.isCredit(text.plain());
            case DOWNLOADS -> !takeArtifacts(item) && !Artifacts.isDownload(text);
            default -> role != Role.CONTENTS;
        };
        if (worthKeeping) {
            note(item);
        }
    }

    /**
     * Keeps a bullet that announces a breaking change or a security fix, even in a section such as "Contributors" whose
     * bullets are usually dropped.
     */
    private void keep(List<Block> item, SectionContext context) {
        boolean prose = context.role() == Role.PROSE
                && !EntryReader.attributionOf(item, style).isFull();
        if (prose || context.role() == Role.WHATS_NEW) {
            note(item);
        } else {
            entry(item);
        }
    }

    private boolean isHandle(int at) {
        return isBullet(at) && ContributorLists.isHandle(blocks.get(at).text(), true);
    }

    /**
     * Whether a bullet is a line of a table of contents. Inside a release, this holds only if all bullets nested in it
     * are such lines too.
     */
    private boolean isContents(List<Block> item) {
        Text first = item.get(0).text();
        if (release.start() == null && release.version() == null) {
            return Boilerplate.isContentsItem(first) || Boilerplate.isVersion(first);
        }
        return Boilerplate.isContentsItem(first)
                && item.stream().allMatch(block -> Boilerplate.isContentsItem(block.text()));
    }

    /**
     * Whether a bullet in a section such as "Contributors" is really a change, as its pull request, its author or its
     * opening verb shows.
     */
    private boolean isMisplacedEntry(List<Block> item, Role role) {
        Attribution attribution = EntryReader.attributionOf(item, style);
        return switch (role) {
            case PROSE -> attribution.isFull();
            case CONTRIBUTORS ->
                attribution.isFull()
                        || ProseEntries.startsWithVerb(item.get(0).text().plain());
            default -> !attribution.prs().isEmpty();
        };
    }

    private void prose(Block block) {
        String text = block.text().oneLine();
        Role role = context().role();
        boolean chrome = block.type() != Block.Type.CODE && Boilerplate.isChrome(text);
        boolean boilerplate = chrome
                || block.text().isEmpty()
                || NonChanges.isDecoration(block.text())
                || (NonChanges.listsImages(block.text()) && takeArtifacts(List.of(block)))
                || switch (role) {
                    case CONTRIBUTORS -> ContributorLists.isCredit(text);
                    case DOWNLOADS -> block.type() == Block.Type.TABLE || Artifacts.isDownload(block.text());
                    case ARTIFACTS -> takeArtifacts(List.of(block));
                    default -> false;
                };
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
