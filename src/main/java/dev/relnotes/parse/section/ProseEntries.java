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

/** Makes bullets of paragraphs where those are the changes: in a release, or under a kind's heading, that has no list. */
final class ProseEntries {
    /** "fix: text", "cli : text". */
    private static final Pattern LABELLED = Pattern.compile("[\\w/+.-]{1,20}+(?:,? [\\w/+.-]{1,20}+)? *+: ");

    private static final int LABELLED_LINES = 2;

    private ProseEntries() {}

    /** @param headed whether a heading of a changelog started the release; the prose of a release's own page describes it */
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

    /** "Changes" is a file's title as often as a kind. */
    private static boolean namesKind(HeadingMeaning heading) {
        return heading.isLabel() && heading.kind() != null && heading.kind() != Kind.CHANGE;
    }

    private static boolean holdsChanges(HeadingMeaning heading) {
        return heading.role() == Role.UNKNOWN
                || heading.role() == Role.CHANGES
                || heading.role() == Role.NEUTRAL
                || heading.role() == Role.WRAPPER;
    }

    /** In plain text a short line looks like a heading, though nothing stands under it. */
    private static boolean isStatement(List<Block> blocks, int at) {
        Block line = blocks.get(at);
        HeadingMeaning meaning = Vocabulary.meaning(line.text().plain());
        return line.level() == 0
                && !line.text().isEmpty()
                && at + 1 == blocks.size()
                && !meaning.isKnownHeading()
                && meaning.role() != Role.WRAPPER;
    }

    /** Whether a list, or a section that may have one, comes before the heading's section ends. */
    private static boolean hasListBelow(List<Block> blocks, int heading) {
        for (Block block : blocks.subList(heading + 1, blocks.size())) {
            if (block.isBullet() || block.isHeading()) {
                return block.isBullet()
                        || blocks.get(heading).level() > 0
                                && (block.level() == 0
                                        || block.level() > blocks.get(heading).level());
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
                && !Pointers.pointsElsewhere(text)
                && !Boilerplate.isDateLine(text)
                && !ContributorLists.leadIn(text);
    }

    /** "Run this first:" has more to come. */
    private static boolean continues(Block above) {
        return above.text().plain().endsWith(":");
    }

    /** Whether most lines of a paragraph start as an entry does: "fix: text", "Added text". */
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
        return labelled >= LABELLED_LINES && labelled * 2 > lines.size();
    }

    static boolean startsWithVerb(String line) {
        return !line.isEmpty()
                && Character.isUpperCase(line.charAt(0))
                && Components.isVerb(line.split(" ", 2)[0].toLowerCase(Locale.ROOT));
    }

    /** A line with no label continues the one above, unless it starts with a capital. */
    private static List<Block> lines(Block paragraph) {
        List<Block> bullets = new ArrayList<>();
        int number = paragraph.line();
        for (Text line : paragraph.text().split('\n')) {
            if (bullets.isEmpty()
                    || LABELLED.matcher(line.plain()).lookingAt()
                    || !line.isEmpty() && Character.isUpperCase(line.plain().charAt(0))) {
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
