package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.EnumSet;

/** The fallback: Keep a Changelog and the output of changelog generators. It claims no release, and gets the rest. */
final class ChangelogFormat {
    static final Dialect DIALECT = new Dialect(
            Format.CHANGELOG,
            signs -> false,
            EnumSet.of(Rule.AREA_HEADINGS, Rule.PREFIX_COMPONENTS, Rule.BRACKETED_COMPONENTS, Rule.LINKED_WORDS));

    private ChangelogFormat() {}
}
