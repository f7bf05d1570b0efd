package dev.relnotes.model;

import java.util.ArrayList;
import java.util.List;

/** A document, with the warnings that came up while it was made. */
public record Result(ReleaseNotes notes, List<Warning> warnings) {
    public Result {
        warnings = List.copyOf(warnings);
    }

    /** A further step's result, with this one's warnings in front of its own. */
    public Result then(Result next) {
        List<Warning> all = new ArrayList<>(warnings);
        all.addAll(next.warnings);
        return new Result(next.notes, all);
    }
}
