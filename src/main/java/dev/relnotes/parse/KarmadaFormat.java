package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.EnumSet;

/** Karmada's changelogs: kinds under wrapper headings, and entries as {@code component: text (#n, @a)}. */
final class KarmadaFormat {
    static final Dialect DIALECT = new Dialect(
            Format.KARMADA,
            KarmadaFormat::recognises,
            EnumSet.of(Rule.WHATS_NEW_IS_PROSE, Rule.PREFIX_COMPONENTS, Rule.SLASH_SEPARATES, Rule.BARE_AUTHORS));

    private KarmadaFormat() {}

    /** Other projects use any one of these headings; two together are the template. */
    private static boolean recognises(Signs signs) {
        return signs.headings(
                        " downloads for ",
                        " changelog since ",
                        " changes by kind ",
                        " urgent update notes ",
                        " whats new ",
                        " other notable changes ")
                >= 2;
    }
}
