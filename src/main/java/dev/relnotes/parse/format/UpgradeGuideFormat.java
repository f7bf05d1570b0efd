package dev.relnotes.parse.format;

import dev.relnotes.impact.Demands;
import dev.relnotes.model.Format;
import dev.relnotes.model.Release;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.NoAttribution;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.GuideHeadings;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an upgrade guide. A heading such as "1.2 to 1.3" or "Upgrade to 1.3" starts the release 1.3. Each topic under
 * it becomes one notable entry, with the topic's text and sub-headings as details.
 */
final class UpgradeGuideFormat implements NotesFormat, NoAttribution {
    private static final Pattern TITLE =
            Pattern.compile("(?i)(?:[\\w-]++ ){0,3}?(?:upgrad|migrat)(?:e|ing|ion)(?: [a-z-]++){0,3}");

    /**
     * Matches a sub-heading in an upgrade guide, such as "Migration" or "Who is affected", which explains the topic
     * above it and starts no new one.
     */
    private static final Pattern ASPECT = Pattern.compile(
            "(?i)(?:detection|remediation|migration|mitigation|impact|background|before|after|why|what|how|who"
                    + "|step|option|example|rollback|action)\\b.*");

    @Override
    public Format name() {
        return Format.UPGRADE_GUIDE;
    }

    /**
     * Recognises a file as an upgrade guide if its title says so, or if its first version heading is like "Upgrading to
     * 2.0".
     */
    @Override
    public boolean recognisesFile(List<Block> blocks) {
        boolean first = true;
        for (Block block : blocks) {
            String text = block.text().oneLine();
            ReleaseHeading heading = releaseHeading(block);
            if (block.standsAlone() && !block.isHeading()) {
                heading = ReleaseHeading.parse(text);
            }
            if (heading != null && heading.version() != null && heading.wording() != Wording.DOUBTFUL) {
                return block.isHeading()
                        && (heading.wording() == Wording.UPGRADE || heading.wording() == Wording.GUIDE);
            }
            if (block.isHeading() && first && TITLE.matcher(text).matches()) {
                return blocks.stream().anyMatch(later -> later.isHeading() && releaseHeading(later) != null);
            }
            if (block.isHeading() && !first && Vocabulary.meaning(text).kind() != null) {
                return false;
            }
            first &= !block.isHeading();
        }
        return false;
    }

    @Override
    public boolean recognisesName(String fileName) {
        return fileName.matches("(?i)(?:upgrad(?:e|es|ing)|migrat(?:ion|ing))(?:[-_](?:guide|notes))?(?:\\.\\w++)?");
    }

    @Override
    public @Nullable ReleaseHeading releaseHeading(Block line) {
        return line.isHeading() ? GuideHeadings.read(line.text().oneLine()) : null;
    }

    @Override
    public SectionContext topContext() {
        return SectionContext.stating(null, false, true);
    }

    /**
     * A diff reports a gap when a release names a predecessor that the notes lack, but not in an upgrade guide. In the
     * heading "From 1.0 to 2.0", 1.0 is only where the reader starts, and the guide need not have a section for it.
     */
    @Override
    public @Nullable String requiredBefore(Release release) {
        return null;
    }

    @Override
    public boolean isSupplement() {
        return true;
    }

    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        List<Block> blocks = belowOwnHeading(release);
        if (release.version() != null) {
            blocks.replaceAll(UpgradeGuideFormat::withDemandMarked);
        }
        List<Block> topics = new ArrayList<>();
        int at = 0;
        while (at < blocks.size()) {
            boolean isTitle = at == 0
                    && release.start() == null
                    && TITLE.matcher(blocks.get(0).text().plain()).matches();
            if (isTitle && blocks.get(0).isHeading()) {
                at++;
                continue;
            }
            if (!isTopic(blocks, at)) {
                topics.add(blocks.get(at++));
                continue;
            }
            // An empty heading is inserted before each topic of an upgrade guide, so that the topic does not count as
            // part of the previous section. A topic directly below a heading, such as "Breaking changes", stays in that
            // section.
            if (at == 0 || !blocks.get(at - 1).isHeading()) {
                topics.add(blocks.get(at).withText(Text.EMPTY));
            }
            int end = topicEnd(blocks, at);
            topics.addAll(ReleaseBlocks.asOneBullet(blocks.subList(at, end)));
            at = end;
        }
        boolean onlyProse = !topics.isEmpty()
                && topics.get(0).type() == Block.Type.PARAGRAPH
                && topics.stream().noneMatch(Block::isBullet);
        return onlyProse ? ReleaseBlocks.asOneBullet(topics) : topics;
    }

    /** A guide's sentence such as "You must convert your plans" announces a break, though it does not say so. */
    private static Block withDemandMarked(Block block) {
        return Demands.in(block.text()) ? block.asWarning() : block;
    }

    /**
     * In an upgrade guide, moves a topic's heading to a deeper level if it is as high as the release's own heading.
     * Otherwise all later topics would be read as details of that one topic.
     */
    private static List<Block> belowOwnHeading(ReleaseBlocks release) {
        int own = Optional.ofNullable(release.start()).map(Block::headingLevel).orElse(0);
        List<Block> blocks = new ArrayList<>(release.blocks());
        for (int at = 0; at < blocks.size(); at++) {
            int level = blocks.get(at).headingLevel();
            if (level > 0 && level <= own && isTopic(blocks, at)) {
                blocks.set(at, blocks.get(at).as(Block.Type.HEADING, own + 1));
            }
        }
        return blocks;
    }

    /**
     * Whether a heading in an upgrade guide names one change. "Breaking Changes" does not, nor does a heading that only
     * groups other headings.
     */
    private static boolean isTopic(List<Block> blocks, int at) {
        Block heading = blocks.get(at);
        if (heading.headingLevel() == 0
                || heading.text().isEmpty()
                || Vocabulary.meaning(heading.text().plain()).isKnownHeading()) {
            return false;
        }
        Block next = blocks.get(Math.min(at + 1, blocks.size() - 1));
        return next.headingLevel() <= heading.level()
                || ASPECT.matcher(next.text().plain()).matches();
    }

    private static int topicEnd(List<Block> blocks, int start) {
        int end = start + 1;
        while (end < blocks.size()
                && (blocks.get(end).headingLevel() == 0
                        || blocks.get(end).level() > blocks.get(start).level())) {
            end++;
        }
        return end;
    }
}
