package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.EnumSet;

/** One release's page or body, sectioned by kind or by area, with entries as {@code (a, b) text (#n)}. */
final class GitHubReleaseFormat {
    static final Dialect DIALECT = new Dialect(
            Format.GITHUB_RELEASE,
            Signs::standalone,
            EnumSet.of(Rule.AREA_HEADINGS, Rule.PREFIX_COMPONENTS, Rule.BRACKETED_COMPONENTS, Rule.LINKED_WORDS));

    private GitHubReleaseFormat() {}
}
