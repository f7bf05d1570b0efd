package dev.relnotes.parse;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.Meaning.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Some browsers copy a list without its bullet signs. Lines that end in an attribution give it away. */
final class LostBullets {
    private static final int MAX_AREA_WORDS = 2;

    private final List<Block> blocks;
    private final boolean entriesRunOn;
    private final BitSet credited = new BitSet();

    private LostBullets(List<Block> blocks, Dialect dialect) {
        this.blocks = blocks;
        this.entriesRunOn = dialect.has(Rule.CLOSING_ATTRIBUTION);
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            credited.set(i, (isLine(block) || block.isBullet()) && isCredited(block.text(), dialect));
        }
    }

    /** With no bullet to vouch for it, a sentence that merely ends in a number is prose. */
    private static boolean isCredited(Text line, Dialect dialect) {
        Attribution found = TrailingAttribution.of(line, dialect);
        return !found.prs.isEmpty()
                && (found.isFull()
                        || found.rest.plain().endsWith(".") && !line.plain().endsWith(".")
                        || !Character.isDigit(line.plain().charAt(line.length() - 1)));
    }

    static List<Block> restore(Draft draft, Dialect dialect) {
        // Text with heading levels and bullets was not copied, and its paragraphs are prose.
        if (draft.hasBullets
                && (draft.hasLevels || draft.start != null && draft.start.isHeading() && draft.start.level() > 0)) {
            return draft.blocks;
        }
        LostBullets lost = new LostBullets(draft.blocks, dialect);
        int lines = 0;
        for (int i = 0; i < draft.blocks.size(); i++) {
            Block block = draft.blocks.get(i);
            lines += !lost.credited.get(i) && Lead.audienceOf(block.text()) == null ? 0 : block.isBullet() ? -1 : 1;
        }
        return lines > 0 ? lost.withBullets() : draft.blocks;
    }

    private List<Block> withBullets() {
        List<Block> restored = new ArrayList<>();
        boolean listing = false;
        boolean unclosed = false;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            boolean addressed = isLine(block) && Lead.audienceOf(block.text()) != null;
            // An uncredited line is an entry too where it touches one, or the heading of a kind.
            boolean touches = i > 0
                            && follows(i)
                            && (listing
                                    || blocks.get(i - 1).isHeading()
                                            && Vocabulary.meaning(blocks.get(i - 1)
                                                            .text()
                                                            .plain())
                                                    .isLabel())
                    || i + 1 < blocks.size() && follows(i + 1) && credited.get(i + 1) && !block.isHeading();
            listing = addressed || isLine(block) && (credited.get(i) || touches && readsAsEntry(block));
            boolean continues = unclosed && listing && !addressed;
            restored.add(!listing ? block : block.as(continues ? Block.Type.PARAGRAPH : Block.Type.BULLET, 1));
            unclosed = entriesRunOn && listing && !credited.get(i) && credited.nextSetBit(i) > 0;
        }
        return restored;
    }

    private boolean follows(int index) {
        return blocks.get(index).line() == blocks.get(index - 1).endLine() + 1;
    }

    private static boolean isLine(Block block) {
        return block.level() == 0 && (block.type() == Block.Type.PARAGRAPH || block.isHeading());
    }

    /** A short line may be a heading or an entry; a known heading, or a word or two that could name an area, is a heading. */
    private static boolean readsAsEntry(Block block) {
        String line = block.text().plain();
        if (!block.isHeading()) {
            return !line.startsWith("Note") && !Boilerplate.isChrome(line);
        }
        Meaning meaning = Vocabulary.meaning(line);
        boolean area = meaning.role() == Role.UNKNOWN && line.split(" ", -1).length <= MAX_AREA_WORDS;
        return !line.isEmpty()
                && !area
                && !meaning.exact()
                && (meaning.role() == Role.UNKNOWN || meaning.role() == Role.CHANGES)
                && ComponentHeading.parse(line) == null;
    }
}
