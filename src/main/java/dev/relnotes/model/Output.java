package dev.relnotes.model;

/** An output format of relnotes, such as Markdown or JSON. */
public enum Output {
    MD,
    JSON,
    YAML,
    JSONL,
    TSV,
    CSV,
    HTML,
    /**
     * The output is GitHub Actions workflow commands, which show a warning at each line of the user's files that a
     * change affects.
     */
    ANNOTATIONS;

    /**
     * Returns the output format that has this name, such as "json". For an unknown name it throws an error that lists
     * the valid ones.
     */
    public static Output named(String id) {
        return Names.require(values(), id, "output");
    }
}
