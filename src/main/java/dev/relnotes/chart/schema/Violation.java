package dev.relnotes.chart.schema;

import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a Helm chart's JSON Schema rejects in the values. It never holds the rejected value, which may be a
 * secret.
 *
 * @param path the keys and list positions that lead to the rejected value
 * @param rule the schema's keyword, such as {@code type} or {@code additionalProperties}
 */
public record Violation(List<String> path, Fault fault, String rule) {
    public enum Fault {
        UNKNOWN_KEY,
        MISSING_KEY,
        WRONG_VALUE
    }

    /**
     * Puts a key in front of the rejected value's path. This turns a path in a subchart's values, such as {@code port},
     * into the path in its parent chart's values, such as {@code db.port}.
     */
    public Violation under(List<String> key) {
        return new Violation(Stream.concat(key.stream(), path.stream()).toList(), fault, rule);
    }
}
