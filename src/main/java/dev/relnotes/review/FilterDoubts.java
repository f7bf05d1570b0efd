package dev.relnotes.review;

import dev.relnotes.load.Input;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Warning;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Warns of a filter's values that match nothing, such as a misspelt {@code --component}. */
public final class FilterDoubts {
    private FilterDoubts() {}

    /** The filter's values that no entry has. Only if the releases that are read lack one are the others read too. */
    public static List<Warning> unknownValues(Filters filters, List<Input> inputs) {
        Supplier<List<Warning>> unknown = () -> filters.unknownValues(
                inputs.stream().flatMap(input -> input.releasesRead().stream()).toList());
        if (unknown.get().isEmpty()) {
            return List.of();
        }
        inputs.forEach(Input::allReleases);
        return unknown.get();
    }

    /** What is doubtful about the filter's values, given the inputs and their diff. */
    public static List<Warning> aboutValues(Filters filters, List<Input> inputs, ReleaseNotes diff) {
        return Stream.concat(unknownValues(filters, inputs).stream(), filters.aboutAcceptances(diff).stream())
                .toList();
    }
}
