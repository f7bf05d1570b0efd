package dev.relnotes.model;

/** A way of writing release notes. */
public enum Format {
    KARMADA,
    GITHUB_RELEASE,
    GARDENER,
    WHATS_CHANGED,
    KUBERNETES,
    CHANGELOG,
    DEBIAN,
    UPGRADE_GUIDE,
    HELM_CHART;

    /** The format of notes that show no signs of another. */
    public static final Format DEFAULT = CHANGELOG;

    /** Whether the notes of each {@code X.Y.0} list all changes since the {@code X.Y.0} before, patches included. */
    public boolean versionedByMinor() {
        return this == KARMADA || this == KUBERNETES;
    }

    /** False for a Helm chart, whose index lists every version whether or not anyone wrote notes for it. */
    public boolean hasOwnText() {
        return this != HELM_CHART;
    }

    /** False for an upgrade guide, which has no section for a release that asks nothing of its users. */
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
