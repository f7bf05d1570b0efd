package dev.relnotes.model;

/** What an entry is known from. */
public enum Evidence {
    /** The project's authors wrote it in their release notes. */
    NOTES,
    /** relnotes found it by comparing the old and the new version of a Helm chart. */
    CHART;

    /** The name in output. */
    public String id() {
        return Names.of(this);
    }

    /** The evidence with this name, or an error that lists the names. */
    public static Evidence named(String id) {
        return Names.require(values(), id, "evidence");
    }
}
