package dev.relnotes.impact;

import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the text of one entry or note says about an upgrade: whether the change is breaking, is a security fix, or is
 * risky.
 *
 * @param subjects the names of the settings, flags and the like that the text says are removed, renamed, restricted or
 *     changed
 */
public record Impact(boolean breaking, boolean security, List<Risk> risks, List<String> subjects) {
    /**
     * Decides whether one entry or note is breaking, a security fix or risky.
     *
     * @param blocks the item's first paragraph, followed by everything that is nested under it
     * @param kind the kind of change that its heading or prefix names
     * @param markedBreaking whether its heading, its prefix or the sentence that introduces its list says that it is
     *     breaking
     */
    public static Impact of(List<Block> blocks, @Nullable Kind kind, boolean markedBreaking) {
        // An entry such as "None." does not count as breaking, even under the heading "Breaking changes".
        boolean denial =
                blocks.size() == 1 && Denials.isOnlyDenial(blocks.get(0).text().plain());
        boolean boxed = blocks.stream().anyMatch(block -> block.text().warned() && block.type() != Block.Type.CODE);
        boolean breaking = ((markedBreaking || boxed) && !denial) || saysBreaking(blocks);
        boolean security = (kind == Kind.SECURITY && !denial) || saysSecurity(blocks);
        List<Text> prose = blocks.stream()
                .filter(block -> block.type() != Block.Type.CODE)
                .map(Block::text)
                .toList();
        List<Risk> risks = denial ? List.of() : Risks.of(kind, Risks.findings(kind, prose));
        boolean mayChange = kind != Kind.FIX && kind != Kind.DOCS && kind != Kind.TEST && !prose.isEmpty();
        if (!breaking && risks.isEmpty() && !(mayChange && Subjects.tellOfChange(prose.get(0)))) {
            return new Impact(breaking, security, risks, List.of());
        }
        List<String> subjects =
                Subjects.in(blocks).stream().map(Subjects.Subject::name).toList();
        return new Impact(breaking, security, risks, subjects);
    }

    /** Whether a text says only that its section has nothing to report, as "None." under "Breaking changes" does. */
    public static boolean onlyDenies(String words) {
        return Denials.isOnlyDenial(words);
    }

    /**
     * Whether a bullet or paragraph announces a breaking change or a security fix, and so must never be dropped as
     * boilerplate.
     */
    public static boolean matters(List<Block> blocks) {
        return blocks.stream().anyMatch(block -> block.text().warned() && block.isBullet())
                || saysBreaking(blocks)
                || saysSecurity(blocks);
    }

    private static boolean saysBreaking(List<Block> blocks) {
        for (Block block : blocks) {
            if (block.type() == Block.Type.PARAGRAPH && BreakingStatements.opensAsWarning(block.text())) {
                return true;
            }
            // Code blocks are searched for breaking statements like ordinary text, because one may quote a commit
            // message with "BREAKING CHANGE:".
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
