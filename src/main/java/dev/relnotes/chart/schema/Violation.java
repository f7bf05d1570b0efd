package dev.relnotes.chart.schema;

import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a schema rejects. It never holds the value.
 *
 * @param path the names of the keys, and the positions in lists, that lead to it
 * @param rule the schema's keyword, such as {@code type} or {@code additionalProperties}
 */
public record Violation(List<String> path, Fault fault, String rule) {
    public enum Fault {
        UNKNOWN_KEY,
        MISSING_KEY,
        WRONG_VALUE
    }

    /** The same violation as the parent chart sees it, whose values hold the subchart's under the given key. */
    public Violation under(List<String> key) {
        return new Violation(Stream.concat(key.stream(), path.stream()).toList(), fault, rule);
    }
}
