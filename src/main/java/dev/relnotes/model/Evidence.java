package dev.relnotes.model;

/** How relnotes learned of a change: from the release notes, or by comparing two versions of a Helm chart. */
public enum Evidence {
    /** The project's authors described the change in their release notes. */
    NOTES,
    /** relnotes found the change by comparing the old and the new version of a Helm chart. */
    CHART;

    /** The name that the output uses for this origin of a change: "notes" or "chart". */
    public String id() {
        return Names.of(this);
    }

    /**
     * Returns the constant for the name "notes" or "chart". For any other name it throws an error that lists the valid
     * ones.
     */
    public static Evidence named(String id) {
        return Names.require(values(), id, "evidence");
    }
}
