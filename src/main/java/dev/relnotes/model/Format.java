package dev.relnotes.model;

/** A way of writing release notes. */
public enum Format {
    KARMADA(true),
    GITHUB_RELEASE(false),
    GARDENER(false),
    WHATS_CHANGED(false),
    KUBERNETES(true),
    CHANGELOG(false),
    DEBIAN(false),
    UPGRADE_GUIDE(false),
    HELM_CHART(false);

    /** The format of notes that show no signs of another. */
    public static final Format DEFAULT = CHANGELOG;

    private final boolean versionedByMinor;

    Format(boolean versionedByMinor) {
        this.versionedByMinor = versionedByMinor;
    }

    /** Whether each {@code X.Y.0} has notes that cover everything since the one before, so that patches are side branches. */
    public boolean versionedByMinor() {
        return versionedByMinor;
    }

    /** Whether a release exists because someone wrote of it. A chart's index has every version, with notes or without. */
    public boolean hasOwnText() {
        return this != HELM_CHART;
    }

    /** Whether every release has notes. A guide passes over those that ask nothing of their users. */
    public boolean listsEveryRelease() {
        return this != UPGRADE_GUIDE;
    }

    /** The name in output and on the command line. */
    public String id() {
        return Names.of(this);
    }

    /** The format with this name, or an error that lists the formats. */
    public static Format named(String id) {
        return Names.require(values(), id, "format");
    }
}
