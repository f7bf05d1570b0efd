package dev.relnotes.output.summary;

/**
 * The sections of one upgrade's summary, in the order in which they are written. Under a size limit, the later sections
 * lose their lines first.
 */
enum Section {
    AFFECTED("", 25),
    BREAKING("Breaking", 10),
    NOT_CHECKED("Not checked", 4),
    SECURITY("Security", 4),
    LOST_SECURITY("Security fixes that may be lost", 4),
    TRIPPING("Other changes that trip the gate", 8),
    /**
     * The section for the risky changes of a major upgrade whose notes name no breaking change. They are the best hint
     * at what breaks, so the section is not collapsed.
     */
    SUSPECTED("Risky changes, which may be what it breaks", 8),
    NOTICES("Notices", 3),
    /**
     * The summary's collapsed section for what may or may not matter: risky changes, changed defaults, and ordinary
     * fixes that the upgrade may lose.
     */
    FOLDED("", 0);

    final String title;

    /**
     * How many lines of this section of the summary are visible before the rest is collapsed, so that a typical pull
     * request fits one screen.
     */
    final int unfolded;

    Section(String title, int unfolded) {
        this.title = title;
        this.unfolded = unfolded;
    }
}
