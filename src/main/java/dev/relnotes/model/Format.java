package dev.relnotes.model;

/** A way of writing release notes. */
public enum Format {
    KARMADA,
    GITHUB_RELEASE,
    GARDENER,
    WHATS_CHANGED,
    KUBERNETES,
    CHANGELOG;

    /** The name in output and on the command line. */
    public String id() {
        return Names.of(this);
    }

    /** The format with this name, or an error that lists the formats. */
    public static Format named(String id) {
        return Names.require(values(), id, "format");
    }
}
