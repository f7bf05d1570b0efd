package dev.relnotes.output.summary;

/** The lists of one upgrade's summary, in the order in which they are written and in which a size limit spares them. */
enum Section {
    AFFECTED("", 25),
    BREAKING("Breaking", 10),
    NOT_CHECKED("Not checked", 4),
    SECURITY("Security", 4),
    LOST_SECURITY("Security fixes that may be lost", 4),
    TRIPPING("Other changes that trip the gate", 8),
    /** Where no notes say what a major upgrade breaks, its risky changes are the best lead, so they are not folded. */
    SUSPECTED("Risky changes, which may be what it breaks", 8),
    NOTICES("Notices", 3),
    /** What only may matter: risky changes, changed defaults, and ordinary fixes that may be lost. */
    FOLDED("", 0);

    final String title;

    /** How many lines show before the rest is folded, so that a typical pull request fits one screen. */
    final int unfolded;

    Section(String title, int unfolded) {
        this.title = title;
        this.unfolded = unfolded;
    }
}
