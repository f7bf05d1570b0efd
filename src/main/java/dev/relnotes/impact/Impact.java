package dev.relnotes.impact;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the words of one entry or note say of an upgrade. The rule is the same for both, and for every place in them.
 *
 * @param subjects the names that it says are removed, renamed, restricted or changed
 */
public record Impact(boolean breaking, boolean security, List<Risk> risks, List<String> subjects) {
    /**
     * @param blocks the item's words, then its details
     * @param kind what a marker or a heading says that it is
     * @param markedBreaking whether a heading, a lead-in or a prefix says that it breaks
     */
    public static Impact of(List<Block> blocks, @Nullable Kind kind, boolean markedBreaking) {
        // "There are no urgent upgrade notes" takes back what its heading says.
        boolean denial =
                blocks.size() == 1 && Denials.isOnlyDenial(blocks.get(0).text().plain());
        boolean breaking = markedBreaking && !denial || saysBreaking(blocks);
        boolean security = kind == Kind.SECURITY && !denial || saysSecurity(blocks);
        List<Text> prose = blocks.stream()
                .filter(block -> block.type() != Block.Type.CODE)
                .map(Block::text)
                .toList();
        List<Risk> risks = denial ? List.of() : Risks.of(kind, Risks.findings(kind, prose));
        boolean changes = breaking
                || !risks.isEmpty()
                || kind != Kind.FIX
                        && kind != Kind.DOCS
                        && kind != Kind.TEST
                        && !prose.isEmpty()
                        && Subjects.tellOfChange(prose.get(0));
        return new Impact(
                breaking,
                security,
                risks,
                changes
                        ? Subjects.in(blocks).stream()
                                .map(Subjects.Subject::name)
                                .toList()
                        : List.of());
    }

    /** Whether the words say only that a section has nothing in it. */
    public static boolean onlyDenies(String words) {
        return Denials.isOnlyDenial(words);
    }

    /** Whether the words must not be dropped as boilerplate, wherever they stand. */
    public static boolean matters(List<Block> blocks) {
        return saysBreaking(blocks) || saysSecurity(blocks);
    }

    private static boolean saysBreaking(List<Block> blocks) {
        for (Block block : blocks) {
            // A block of code may quote a commit's message.
            if (BreakingStatements.in(
                    block.type() == Block.Type.CODE ? Text.of(block.text().plain()) : block.text())) {
                return true;
            }
        }
        return false;
    }

    private static boolean saysSecurity(List<Block> blocks) {
        for (Block block : blocks) {
            if (block.type() != Block.Type.CODE && SecurityStatements.in(block.text())) {
                return true;
            }
        }
        return !Advisories.in(Block.texts(blocks)).isEmpty();
    }
}
