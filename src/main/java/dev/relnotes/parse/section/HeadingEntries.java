package dev.relnotes.parse.section;

import dev.relnotes.impact.Advisories;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.Attribution;
import dev.relnotes.parse.attribution.AttributionStyle;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Turns a heading that is itself a change, such as "### Burn twice (#41)", into a bullet, with the text under the
 * heading as its details.
 */
final class HeadingEntries {
    /**
     * Matches a heading that reads as the title of a change: it has three words, or its second word is in lower case. A
     * component's name such as "Launch Pad" does not match.
     */
    private static final Pattern TITLE = Pattern.compile("\\S++ (?:\\p{Ll}|\\S++ \\S)");

    private static final int LOWEST = 6;

    private HeadingEntries() {}

    static List<Block> asBullets(List<Block> blocks, AttributionStyle style) {
        List<Block> mended = new ArrayList<>();
        Deque<Block> open = new ArrayDeque<>();
        int at = 0;
        while (at < blocks.size()) {
            Block block =
                    isBoldTitle(blocks, at, style) ? blocks.get(at).as(Block.Type.HEADING, LOWEST) : blocks.get(at);
            at++;
            if (block.headingLevel() == 0) {
                mended.add(block);
                continue;
            }
            boolean closesSection = !open.isEmpty() && open.element().level() >= block.level();
            open.removeIf(outer -> outer.level() >= block.level());
            List<Block> body = bodyOf(block, blocks.subList(at, blocks.size()), style);
            boolean underKind = !open.isEmpty() && namesKind(meaningOf(open.element()));
            boolean entry = mayBeEntry(block, body, style)
                    && (isCredited(block, body, style) || (underKind && isTitled(block, body, style)));
            if (!entry || meaningOf(block).breaking()) {
                // A heading that is itself a change and says "breaking" is also kept as a heading above the entry made
                // from it, so that the entry is marked as breaking.
                mended.add(block);
                open.push(block);
            } else if (closesSection) {
                mended.add(block.withText(Text.EMPTY));
            }
            if (entry) {
                mended.add(block.as(Block.Type.BULLET, 1));
                body.forEach(detail -> mended.add(detail.indented()));
                at += body.size();
            }
        }
        return mended;
    }

    /**
     * Whether a bold line with a pull request, such as "**Burn twice (#41)**", is the title of a change. It is if a
     * paragraph follows it.
     */
    private static boolean isBoldTitle(List<Block> blocks, int at, AttributionStyle style) {
        Block line = blocks.get(at);
        boolean bold = line.level() == 0
                && line.standsAlone()
                && line.text().has(0, Text.STRONG)
                && line.text().has(line.text().length() - 1, Text.STRONG);
        return bold
                && at + 1 < blocks.size()
                && blocks.get(at + 1).type() == Block.Type.PARAGRAPH
                && hasPull(line.text(), style);
    }

    private static List<Block> bodyOf(Block heading, List<Block> following, AttributionStyle style) {
        int end = 0;
        while (end < following.size()
                && !endsBody(following.get(end), heading)
                && !isBoldTitle(following, end, style)) {
            end++;
        }
        return following.subList(0, end);
    }

    /**
     * Whether a later heading ends the description of a change that is written as a heading. One at the same level
     * does, and so does a bold label such as "Bug fixes" or any heading that says "breaking".
     */
    private static boolean endsBody(Block block, Block heading) {
        if (!block.isHeading()) {
            return false;
        }
        boolean sibling = block.level() > 0 && block.level() <= heading.level();
        return sibling || meaningOf(block).breaking() || (block.level() == 0 && namesKind(meaningOf(block)));
    }

    /**
     * Whether a heading could itself be one change. It cannot if bullets with their own pull requests, or sections such
     * as "Fixes", stand under it, because it then groups several changes.
     */
    private static boolean mayBeEntry(Block heading, List<Block> body, AttributionStyle style) {
        if (meaningOf(heading).exact() || Advisories.opens(heading.text().plain())) {
            return false;
        }
        return body.stream().noneMatch(block -> {
            boolean section = block.headingLevel() > 0
                    && meaningOf(block).isLabel()
                    && meaningOf(block).kind() != null;
            boolean item = block.isBullet() || block.isHeading();
            return section
                    || (item
                            && hasPull(block.text(), style)
                            && style.creditLine(block.text()).isEmpty());
        });
    }

    /**
     * Whether a heading is credited as a change would be: it names a pull request, or the last paragraph under it is a
     * credit such as "By @ada in #41".
     */
    private static boolean isCredited(Block heading, List<Block> body, AttributionStyle style) {
        if (body.size() > 1 && body.get(0).isBullet()) {
            return false;
        }
        if (hasPull(heading.text(), style)) {
            return true;
        }
        if (body.isEmpty() || !mayListChanges(heading) || body.stream().anyMatch(block -> block.headingLevel() > 0)) {
            return false;
        }
        // If several paragraphs under a heading each end in a credit such as "(#12)", each paragraph is a change. The
        // heading then names their component, and is not a change itself.
        List<Block> credited = body.stream()
                .filter(block -> !block.inList()
                        && style.trailingAttribution(block.text()).credits())
                .toList();
        Block last = body.get(body.size() - 1);
        return credited.size() <= 1
                && !last.inList()
                && style.creditLine(last.text()).credits();
    }

    private static boolean mayListChanges(Block heading) {
        Role role = meaningOf(heading).role();
        return role == Role.UNKNOWN || role == Role.CHANGES || role == Role.NEUTRAL;
    }

    /**
     * Whether a sub-heading in a section such as "Features" is the title of one change. A title followed by paragraphs
     * is, while a short name followed by a list is a component.
     */
    private static boolean isTitled(Block heading, List<Block> body, AttributionStyle style) {
        if (hasPull(heading.text(), style)) {
            return true;
        }
        String title = heading.text().oneLine();
        boolean proseFirst = body.isEmpty() || !body.get(0).isBullet();
        boolean listless = body.stream().noneMatch(block -> block.isBullet() || block.headingLevel() > 0);
        return mayListChanges(heading)
                && TITLE.matcher(title).lookingAt()
                && proseFirst
                && (listless || ProseEntries.startsWithVerb(title));
    }

    private static boolean hasPull(Text text, AttributionStyle style) {
        return hasPullAndTitle(style.trailingAttribution(text)) || hasPullAndTitle(style.leadingAttribution(text));
    }

    /**
     * Whether a heading has both a pull request and a title of several words, as "Burn twice (#41)" has. "Sprint #4"
     * has only one word, and does not count.
     */
    private static boolean hasPullAndTitle(Attribution found) {
        return !found.prs().isEmpty() && found.rest().plain().contains(" ");
    }

    private static boolean namesKind(HeadingMeaning heading) {
        return heading.isLabel() && (heading.kind() != null || heading.breaking());
    }

    private static HeadingMeaning meaningOf(Block heading) {
        return Vocabulary.meaning(heading.text().oneLine());
    }
}
