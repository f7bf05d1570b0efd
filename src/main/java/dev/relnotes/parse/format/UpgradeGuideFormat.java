package dev.relnotes.parse.format;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.NoAttribution;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.release.ReleaseHeading;
import dev.relnotes.parse.release.ReleaseHeading.Wording;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An upgrade guide: "1.2 to 1.3" or "Upgrade to 1.3" is the release 1.3, and each topic under it is one notable entry,
 * with its prose and its sub-headings as details.
 */
final class UpgradeGuideFormat implements NotesFormat, NoAttribution {
    private static final Pattern TITLE = Pattern.compile(
            "(?i)(?:[\\w-]++ ){0,3}?(?:upgrad|migrat)(?:e|ing|ion)(?: (?:guide\\w*|notes|instructions))?");

    /** The sub-headings that belong to a topic, and are none of their own. */
    private static final Pattern ASPECT = Pattern.compile(
            "(?i)(?:detection|remediation|migration|mitigation|impact|background|before|after|why|what|how|who|step|option|example|rollback|action)\\b.*");

    @Override
    public Format name() {
        return Format.UPGRADE_GUIDE;
    }

    /** In a changelog such a heading is a section of a release, or follows the lists of changes. */
    @Override
    public boolean recognisesFile(List<Block> blocks) {
        boolean first = true;
        for (Block block : blocks) {
            String text = block.text().oneLine();
            ReleaseHeading heading = block.standsAlone() ? ReleaseHeading.parse(text) : null;
            if (heading != null && heading.version() != null && heading.wording() != Wording.DOUBTFUL) {
                return heading.wording() == Wording.UPGRADE && block.isHeading();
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
    public @Nullable ReleaseHeading releaseHeading(Block line) {
        return line.isHeading() ? ReleaseHeading.parse(line.text().oneLine()) : null;
    }

    @Override
    public SectionContext topContext() {
        return SectionContext.stating(null, false, true);
    }

    @Override
    public List<Block> prepare(ReleaseBlocks release) {
        List<Block> blocks = release.blocks();
        List<Block> topics = new ArrayList<>(blocks.size());
        for (int at = 0, end; at < blocks.size(); at = end) {
            boolean topic = isTopic(blocks, at);
            end = topic ? topicEnd(blocks, at) : at + 1;
            if (topic) {
                topics.addAll(closing(blocks, at));
            }
            topics.add(topic ? blocks.get(at).as(Block.Type.BULLET, 1) : blocks.get(at));
            blocks.subList(at + 1, end).forEach(detail -> topics.add(detail.indented()));
        }
        return topics.stream().anyMatch(Block::isBullet) || topics.isEmpty() ? topics : asOneTopic(topics);
    }

    /** A topic ends the sections of its level. An empty "Breaking Changes" straight above it is meant for it, though. */
    private static List<Block> closing(List<Block> blocks, int topic) {
        boolean underEmptyHeading = topic > 0 && blocks.get(topic - 1).isHeading();
        return underEmptyHeading ? List.of() : List.of(blocks.get(topic).withText(Text.EMPTY));
    }

    private static List<Block> asOneTopic(List<Block> prose) {
        if (prose.get(0).type() != Block.Type.PARAGRAPH) {
            return prose;
        }
        return Stream.concat(
                        Stream.of(prose.get(0).as(Block.Type.BULLET, 1)),
                        prose.stream().skip(1).map(Block::indented))
                .toList();
    }

    /** Not a heading such as "Breaking Changes", nor an area that has topics of its own straight under it. */
    private static boolean isTopic(List<Block> blocks, int at) {
        Block heading = blocks.get(at);
        if (heading.headingLevel() == 0
                || heading.text().isEmpty()
                || Vocabulary.meaning(heading.text().plain()).isKnownHeading()) {
            return false;
        }
        Block next = at + 1 < blocks.size() ? blocks.get(at + 1) : heading;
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
