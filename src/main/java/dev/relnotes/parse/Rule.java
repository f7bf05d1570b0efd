package dev.relnotes.parse;

/** A convention that a format turns on. Rules that cannot be mistaken, such as the attributions, are always on. */
enum Rule {
    /** A heading that names no kind names an area, which is a component. */
    AREA_HEADINGS,
    /** Everything under "What's New" is prose, bullets too. */
    WHATS_NEW_IS_PROSE,
    /** {@code name:} in front of an entry is its component. */
    PREFIX_COMPONENTS,
    /** {@code a/b:} is two components. */
    SLASH_SEPARATES,
    /** {@code (a, b)} in front of an entry is its components. */
    BRACKETED_COMPONENTS,
    /** An attribution that closes a bullet's last line belongs to the top bullet. */
    CLOSING_ATTRIBUTION,
    /** A lone word beside a PR in an attribution is an author whose {@code @} was forgotten. */
    BARE_AUTHORS,
    /** With no attribution, a link from the entry's words to a pull request is its PR. */
    LINKED_WORDS
}
