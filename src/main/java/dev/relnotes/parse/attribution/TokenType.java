package dev.relnotes.parse.attribution;

/**
 * The role of one word in an entry's credit. In "by @ada in #12" there are an author, a pull request and two fillers.
 */
enum TokenType {
    /** The number or address of a pull request. */
    REF,
    /** The number of an issue, as in "fixes #12". */
    ISSUE,
    AUTHOR,
    /** An author who was mistyped with "#" for "@", as in "#ada". */
    NAME,
    COMMIT,
    ADVISORY,
    /** A word that only connects the pull requests and authors of a credit, such as "by" or "and". */
    FILLER,
    OTHER
}
