package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.EnumSet;

/** GitHub's generated notes: {@code type(scope): title by @a in #n}, under free category headings. */
final class WhatsChangedFormat {
    static final Dialect DIALECT =
            new Dialect(Format.WHATS_CHANGED, WhatsChangedFormat::recognises, EnumSet.of(Rule.PREFIX_COMPONENTS));

    private WhatsChangedFormat() {}

    private static boolean recognises(Signs signs) {
        int credited = signs.count(block ->
                block.text().plain().contains(" by @") && block.text().plain().contains(" in "));
        return signs.heading(" whats changed ") || credited > 0 && credited * 2 >= signs.bullets();
    }
}
