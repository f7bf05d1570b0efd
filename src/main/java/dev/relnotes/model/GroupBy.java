package dev.relnotes.model;

/** What the sections of a Markdown or HTML document stand for. */
public enum GroupBy {
    KIND,
    COMPONENT,
    RELEASE;

    /** The grouping with this name, or an error that lists the groupings. */
    public static GroupBy named(String id) {
        return Names.require(values(), id, "grouping");
    }
}
