package dev.relnotes.model;

/** A form in which relnotes writes its document. */
public enum Output {
    MD,
    JSON,
    YAML,
    JSONL,
    TSV,
    CSV,
    HTML,
    /** GitHub Actions' commands, for a warning at each place in the user's files that an item names. */
    ANNOTATIONS;

    /** The output with this name, or an error that lists the outputs. */
    public static Output named(String id) {
        return Names.require(values(), id, "output");
    }
}
