package dev.relnotes.parse.section;

import dev.relnotes.impact.Pointers;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.release.Boilerplate;
import dev.relnotes.parse.words.Components;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Turns paragraphs into bullets, so that they are read as changes, when a release or a section such as "Fixes"
 * describes its changes in prose and has no list.
 */
final class ProseEntries {
    /** Matches the label that opens a line such as "fix: oil the vent" or "cli : name the vent". */
    private static final Pattern LABELLED = Pattern.compile("[\\w/+.-]{1,20}+(?:,? [\\w/+.-]{1,20}+)? *+: ");

    private static final int LABELLED_LINES = 2;

    private ProseEntries() {}

    /**
     * Returns a release's text with the paragraphs that describe changes turned into bullets.
     *
     * @param headed whether the release is a section of a changelog. If it is a page of its own, its paragraphs
     *     introduce the release and are not its changes
     */
    static List<Block> asBullets(List<Block> blocks, boolean headed) {
        boolean listless = headed && blocks.stream().noneMatch(Block::isBullet);
        List<Block> mended = new ArrayList<>(blocks.size());
        HeadingMeaning heading = Vocabulary.meaning("");
        boolean inEntry = false;
        boolean converting = listless;
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (block.isHeading() && !(listless && isStatement(blocks, at))) {
                heading = Vocabulary.meaning(block.text().plain());
                converting = listless ? holdsChanges(heading) : namesKind(heading) && !hasListBelow(blocks, at);
                inEntry = false;
                mended.add(block);
            } else if (block.level() == 0 && isLineForEntry(block) && holdsChanges(heading)) {
                mended.addAll(lines(block));
                inEntry = true;
            } else if (converting
                    && !block.inList()
                    && isChange(block)
                    && !(inEntry && continues(blocks.get(at - 1)))) {
                mended.add(block.as(Block.Type.BULLET, 1));
                inEntry = true;
            } else {
                inEntry = inEntry && converting && (!isProse(block) || continues(blocks.get(at - 1)));
                mended.add(inEntry ? block.indented() : block);
            }
        }
        return mended;
    }

    /** Whether a heading names a kind of change, such as "Fixes". "Changes" does not count, as it is often a title. */
    private static boolean namesKind(HeadingMeaning heading) {
        return heading.isLabel() && heading.kind() != null && heading.kind() != Kind.CHANGE;
    }

    private static boolean holdsChanges(HeadingMeaning heading) {
        return heading.role() == Role.UNKNOWN
                || heading.role() == Role.CHANGES
                || heading.role() == Role.NEUTRAL
                || heading.role() == Role.WRAPPER;
    }

    /**
     * Whether a short line of plain text that was taken for a heading is really a change, because nothing stands under
     * it.
     */
    private static boolean isStatement(List<Block> blocks, int at) {
        Block line = blocks.get(at);
        HeadingMeaning meaning = Vocabulary.meaning(line.text().plain());
        return line.level() == 0
                && !line.text().isEmpty()
                && at + 1 == blocks.size()
                && !meaning.isKnownHeading()
                && meaning.role() != Role.WRAPPER;
    }

    /** Whether the section under a heading contains a list of bullets, or a sub-section that may contain one. */
    private static boolean hasListBelow(List<Block> blocks, int heading) {
        for (Block block : blocks.subList(heading + 1, blocks.size())) {
            if (block.isBullet() || block.isHeading()) {
                int level = blocks.get(heading).level();
                boolean subsection = level > 0 && (block.level() == 0 || block.level() > level);
                return block.isBullet() || subsection;
            }
        }
        return false;
    }

    private static boolean isProse(Block block) {
        return block.type() == Block.Type.PARAGRAPH || block.isHeading();
    }

    private static boolean isChange(Block block) {
        String text = block.text().oneLine();
        return isProse(block)
                && !Boilerplate.isChrome(text)
                && !NonChanges.hasNoChange(block.text())
                && !Pointers.pointsElsewhere(text)
                && !Boilerplate.isDateLine(text)
                && !ContributorLists.leadIn(text);
    }

    /**
     * Whether a paragraph ends in a colon, like "Run this first:", so that the next block belongs to the same entry.
     */
    private static boolean continues(Block above) {
        return above.text().plain().endsWith(":");
    }

    /**
     * Whether a paragraph is really a list with one change on each line. It is if most lines start like "fix: oil the
     * vent" or "Added fins".
     */
    static boolean isLineForEntry(Block block) {
        if (block.type() != Block.Type.PARAGRAPH || block.text().plain().indexOf('\n') < 0) {
            return false;
        }
        List<String> lines = block.text().plain().lines().toList();
        long labelled = Math.max(
                lines.stream()
                        .filter(line -> LABELLED.matcher(line).lookingAt())
                        .count(),
                lines.stream().filter(ProseEntries::startsWithVerb).count());
        return labelled >= LABELLED_LINES && labelled * 2 > lines.size() && !NonChanges.hasNoChange(block.text());
    }

    static boolean startsWithVerb(String line) {
        return !line.isEmpty()
                && Character.isUpperCase(line.charAt(0))
                && Components.isVerb(line.split(" ", 2)[0].toLowerCase(Locale.ROOT));
    }

    /**
     * Splits a paragraph into bullets. Each line that starts with a capital or a label such as "fix:" begins a bullet,
     * and any other line continues the bullet above.
     */
    private static List<Block> lines(Block paragraph) {
        List<Block> bullets = new ArrayList<>();
        int number = paragraph.line();
        for (Text line : paragraph.text().split('\n')) {
            if (bullets.isEmpty()
                    || LABELLED.matcher(line.plain()).lookingAt()
                    || (!line.isEmpty() && Character.isUpperCase(line.plain().charAt(0)))) {
                bullets.add(new Block(Block.Type.BULLET, 1, line, number, number));
            } else {
                Block above = bullets.remove(bullets.size() - 1);
                bullets.add(new Block(Block.Type.BULLET, 1, above.text().join("\n", line), above.line(), number));
            }
            number = Math.min(number + 1, paragraph.endLine());
        }
        return bullets;
    }
}
