package dev.relnotes.parse;

import dev.relnotes.model.Format;
import java.util.Set;
import java.util.function.Predicate;

/** A format: how a release in it is recognised, and the rules that it turns on. */
record Dialect(Format format, Predicate<Signs> recogniser, Set<Rule> rules) {
    boolean has(Rule rule) {
        return rules.contains(rule);
    }
}
