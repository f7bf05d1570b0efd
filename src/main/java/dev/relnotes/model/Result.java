package dev.relnotes.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a call of relnotes' Java API returns: the release notes, the warnings about them, and the outcome of the {@code
 * --fail-on} check.
 *
 * @param trips the changes that failed the check
 * @param errors why the result cannot be relied on: a project of a report failed, or the check met missing notes
 * @param reviewed how many changes would have failed the check, had the user not accepted them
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

    /** Whether no change failed the {@code --fail-on} check and there was no error. */
    public boolean passed() {
        return trips.isEmpty() && errors.isEmpty();
    }
}
