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

    /** The format that is assumed for release notes which show no signs of any other format. */
    public static final Format DEFAULT = CHANGELOG;

    /**
     * Whether, in this format of release notes, the notes of a minor release such as 1.4.0 list all changes since
     * 1.3.0, including those of the 1.3.x patches.
     */
    public boolean versionedByMinor() {
        return this == KARMADA || this == KUBERNETES;
    }

    /**
     * Whether each release in this format has notes that someone wrote. It is false for a Helm chart, whose index lists
     * every version even if it has no notes.
     */
    public boolean hasOwnText() {
        return this != HELM_CHART;
    }

    /**
     * Whether notes in this format have a section for every release. It is false for an upgrade guide, which skips the
     * releases that ask nothing of their users.
     */
    public boolean listsEveryRelease() {
        return this != UPGRADE_GUIDE;
    }

    /** The name of this format of release notes in the output and on the command line, such as "changelog". */
    public String id() {
        return Names.of(this);
    }

    /**
     * Returns the format of release notes with this name. For an unknown name it throws an error that lists the valid
     * ones.
     */
    public static Format named(String id) {
        return Names.require(values(), id, "format");
    }
}
