package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.EnumSet;

/** Gardener's notes: {@code [component]} blocks, categories, and entries that start with their audience. */
final class GardenerFormat {
    static final Dialect DIALECT =
            new Dialect(Format.GARDENER, GardenerFormat::recognises, EnumSet.of(Rule.CLOSING_ATTRIBUTION));

    private GardenerFormat() {}

    private static boolean recognises(Signs signs) {
        int addressed = signs.count(block -> !block.isHeading() && Lead.audienceOf(block.text()) != null);
        return addressed > 0 && addressed * 4 >= signs.bullets();
    }
}
