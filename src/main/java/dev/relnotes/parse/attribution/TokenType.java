package dev.relnotes.parse.attribution;

/** What a word of an attribution is. */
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
    /** A word that may stand between the others, such as "by" or "and". */
    FILLER,
    OTHER
}
