package dev.relnotes.model;

/** How the changes in Markdown or HTML output are grouped into sections: by kind, by component or by release. */
public enum GroupBy {
    KIND,
    COMPONENT,
    RELEASE;

    /**
     * Returns the way of grouping changes that has this name, such as "component". For an unknown name it throws an
     * error that lists the valid ones.
     */
    public static GroupBy named(String id) {
        return Names.require(values(), id, "grouping");
    }
}
