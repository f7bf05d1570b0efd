package dev.relnotes.parse;

import dev.relnotes.model.Format;
import dev.relnotes.outline.Block;
import java.util.EnumSet;

/** The notes of Kubernetes and its SIG projects: long entries that {@code (#n, @a) [SIG A and B]} closes. */
final class KubernetesFormat {
    static final Dialect DIALECT = new Dialect(
            Format.KUBERNETES,
            KubernetesFormat::recognises,
            EnumSet.of(Rule.WHATS_NEW_IS_PROSE, Rule.PREFIX_COMPONENTS, Rule.CLOSING_ATTRIBUTION));

    private KubernetesFormat() {}

    private static boolean recognises(Signs signs) {
        return signs.headings(" bug or regression ", " cleanup or flake ", " no really you must ", " client binaries ")
                        > 0
                || signs.heading(" changes by kind ")
                        && (signs.heading(" feature ")
                                || signs.heading(" api change ")
                                || signs.heading(" uncategorized "))
                || signs.headings(" downloads for ") > 0
                        && signs.count(block -> block.type() == Block.Type.TABLE
                                        && block.text().plain().contains(" hash"))
                                > 0
                || signs.count(block -> block.text().plain().endsWith("]")
                                && block.text().plain().contains(") [SIG "))
                        > 0;
    }
}
