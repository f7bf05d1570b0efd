package dev.relnotes.chart.schema;

import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.relnotes.chart.schema.Violation.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns a JSON Schema validator's errors into a list of rejected keys. When no alternative of an {@code anyOf} or a
 * {@code oneOf} fits, the validator gives the errors of them all, and most of those blame keys that are fine. So only
 * what every alternative of the right type rejects is kept. If the alternatives agree on nothing, the whole value is
 * blamed.
 */
final class Alternatives {
    private static final Set<String> CHOICES = Set.of("anyOf", "oneOf");
    private static final Set<String> UNKNOWN_KEY_RULES =
            Set.of("additionalProperties", "unevaluatedProperties", "propertyNames");
    private static final Set<String> MISSING_KEY_RULES = Set.of("required");

    /**
     * The JSON Schema keywords that are followed by a property's name in a path through a schema, as "properties" is in
     * properties/port/type.
     */
    private static final Set<String> NAMING =
            Set.of("properties", "patternProperties", "dependencies", "dependentSchemas");

    /**
     * The JSON Schema keywords whose rules apply to a part of a value, such as one property of an object, and not to
     * the value itself.
     */
    private static final Set<String> DESCENDING = Set.of(
            "properties",
            "patternProperties",
            "additionalProperties",
            "unevaluatedProperties",
            "items",
            "prefixItems",
            "additionalItems",
            "unevaluatedItems",
            "contains");

    /**
     * One {@code anyOf} or {@code oneOf} of a JSON Schema, identified by its path through the schema and by the path of
     * the value that it was applied to.
     */
    private record Choice(List<String> route, List<String> value) {}

    /**
     * One error of the JSON Schema validator.
     *
     * @param route the path through the schema to the rule that failed
     */
    private record Failure(List<String> route, Violation violation) {}

    private Alternatives() {}

    static List<Violation> violations(List<Error> errors) {
        List<Failure> failures = errors.stream()
                .map(error -> new Failure(names(error.getEvaluationPath()), violation(error)))
                .toList();
        return resolve(failures, 0);
    }

    private static Violation violation(Error error) {
        List<String> path = names(error.getInstanceLocation());
        String rule = String.valueOf(error.getKeyword());
        boolean unknown = UNKNOWN_KEY_RULES.contains(rule);
        if (error.getProperty() == null || !(unknown || MISSING_KEY_RULES.contains(rule))) {
            return new Violation(path, Fault.WRONG_VALUE, rule);
        }
        path.add(error.getProperty());
        return new Violation(path, unknown ? Fault.UNKNOWN_KEY : Fault.MISSING_KEY, rule);
    }

    private static List<String> names(NodePath path) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < path.getNameCount(); i++) {
            names.add(path.getName(i));
        }
        return names;
    }

    /**
     * Reduces a JSON Schema validator's errors to those that count, by settling each {@code anyOf} and {@code oneOf}
     * that their paths through the schema have at the position {@code from} or later.
     */
    private static List<Violation> resolve(List<Failure> failures, int from) {
        List<Violation> violations = new ArrayList<>();
        Map<Choice, Map<String, List<Failure>>> choices = new LinkedHashMap<>();
        for (Failure failure : failures) {
            List<String> route = failure.route();
            int depth = 0;
            int at = 0;
            while (at < route.size() && (at < from || !CHOICES.contains(route.get(at)))) {
                depth += DESCENDING.contains(route.get(at)) ? 1 : 0;
                at += NAMING.contains(route.get(at)) ? 2 : 1;
            }
            if (at >= route.size()) {
                violations.add(failure.violation());
                continue;
            }
            List<String> path = failure.violation().path();
            Choice choice = new Choice(route.subList(0, at + 1), path.subList(0, Math.min(depth, path.size())));
            Map<String, List<Failure>> alternatives = choices.computeIfAbsent(choice, absent -> new LinkedHashMap<>());
            if (at + 1 < route.size()) {
                alternatives
                        .computeIfAbsent(route.get(at + 1), absent -> new ArrayList<>())
                        .add(failure);
            }
        }
        choices.forEach((choice, alternatives) -> violations.addAll(agreed(choice, alternatives)));
        return violations;
    }

    private static List<Violation> agreed(Choice choice, Map<String, List<Failure>> alternatives) {
        List<List<Violation>> ofRightType = alternatives.values().stream()
                .map(failures -> resolve(failures, choice.route().size()))
                .filter(violations -> violations.stream().noneMatch(violation -> isWrongType(violation, choice)))
                .toList();
        List<Violation> agreed = new ArrayList<>(ofRightType.isEmpty() ? List.of() : ofRightType.get(0));
        ofRightType.forEach(violations -> agreed.retainAll(Set.copyOf(violations)));
        if (agreed.isEmpty()) {
            return List.of(new Violation(
                    choice.value(),
                    Fault.WRONG_VALUE,
                    choice.route().get(choice.route().size() - 1)));
        }
        return agreed;
    }

    private static boolean isWrongType(Violation violation, Choice choice) {
        return violation.rule().equals("type") && violation.path().equals(choice.value());
    }
}
