package dev.relnotes.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * A document and what came up while it was made.
 *
 * @param trips what tripped the gate
 * @param errors why the document cannot be relied on: a project of a report failed, or a gate met a gap
 */
public record Result(ReleaseNotes notes, List<Warning> warnings, List<Trip> trips, List<String> errors) {
    public Result {
        warnings = List.copyOf(warnings);
        trips = List.copyOf(trips);
        errors = List.copyOf(errors);
    }

    /** The same, with these warnings in front of its own. */
    public Result after(List<Warning> earlier) {
        return new Result(
                notes, Stream.concat(earlier.stream(), warnings.stream()).toList(), trips, errors);
    }

    /** Whether nothing tripped the gate and nothing failed. */
    public boolean passed() {
        return trips.isEmpty() && errors.isEmpty();
    }
}
