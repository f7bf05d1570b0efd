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
 * Turns a heading that is itself a change, such as "### Burn twice (#41)", into a bullet whose details are the blocks
 * under it.
 */
final class HeadingEntries {
    /** A title has three words, or a second one in lower case. A component's name, "Launch Pad", has neither. */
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
                // A heading that says "breaking" stays above its own entry, which takes the mark from it.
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

    /** A bold line with a pull request, "**Burn twice (#41)**", is a heading if a paragraph follows it. */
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
     * A heading's body ends at the next heading of its level, at a bold "Bug fixes", or at any that says "breaking".
     */
    private static boolean endsBody(Block block, Block heading) {
        if (!block.isHeading()) {
            return false;
        }
        boolean sibling = block.level() > 0 && block.level() <= heading.level();
        return sibling || meaningOf(block).breaking() || (block.level() == 0 && namesKind(meaningOf(block)));
    }

    /** A heading over credited bullets, or over sections such as "Fixes", groups changes and is none itself. */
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

    /** Whether a heading has a pull request, or the last paragraph under it is a credit such as "By @ada in #41". */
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
        // Several credited paragraphs are each a change, under the name of their component.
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

    /** Under a heading such as "Features", a title over prose is a change, while a name over a list is a component. */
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

    /** One word before a number, as in "Sprint #4", is no title. */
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
