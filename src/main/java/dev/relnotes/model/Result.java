package dev.relnotes.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a call of the Java API returns: the document, with the warnings and the gate's findings about it.
 *
 * @param trips what tripped the gate
 * @param errors why the document cannot be relied on: a project of a report failed, or a gate met a gap
 * @param reviewed how many items would have tripped the gate, had they not been accepted
 */
public record Result(ReleaseNotes notes, List<Warning> warnings, List<Trip> trips, List<String> errors, int reviewed) {
    public Result(ReleaseNotes notes, List<Warning> warnings, List<Trip> trips, List<String> errors) {
        this(notes, warnings, trips, errors, 0);
    }

    public Result {
        warnings = List.copyOf(warnings);
        trips = List.copyOf(trips);
        errors = List.copyOf(errors);
    }

    /** A copy of this result that has the given warnings in front of its own. */
    public Result after(List<Warning> earlier) {
        return new Result(
                notes, Stream.concat(earlier.stream(), warnings.stream()).toList(), trips, errors, reviewed);
    }

    /** One result for a whole report, made from the results of its projects in their order. */
    public static Result joined(List<Result> results) {
        return new Result(
                ReleaseNotes.joined(results.stream().map(Result::notes).toList()),
                results.stream().flatMap(result -> result.warnings.stream()).toList(),
                results.stream().flatMap(result -> result.trips.stream()).toList(),
                results.stream().flatMap(result -> result.errors.stream()).toList(),
                results.stream().mapToInt(Result::reviewed).sum());
    }

    /** Whether nothing tripped the gate and nothing failed. */
    public boolean passed() {
        return trips.isEmpty() && errors.isEmpty();
    }
}
