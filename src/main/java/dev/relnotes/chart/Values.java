package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A chart's values as JSON, and Helm's rule for merging them. */
final class Values {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> TRUE = Set.of("true", "yes", "on");
    private static final Pattern WHOLE = Pattern.compile("[-+]?(0x[0-9a-fA-F]{1,15}|0[0-7]{0,18}|[1-9][0-9]{0,17})");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][-+]?[0-9]{1,2})?");

    private Values() {}

    static ObjectNode emptyMap() {
        return NODES.objectNode();
    }

    static JsonNode of(Value value) {
        return switch (value.type()) {
            case NULL -> NODES.nullNode();
            case BOOLEAN -> NODES.booleanNode(TRUE.contains(value.text().toLowerCase(Locale.ROOT)));
            case NUMBER -> number(value.text());
            case STRING, COMPUTED -> NODES.textNode(value.content() instanceof String text ? text : "?");
            case LIST -> {
                ArrayNode list = NODES.arrayNode();
                value.each().forEach(item -> list.add(of(item)));
                yield list;
            }
            case MAPPING -> {
                ObjectNode map = emptyMap();
                value.fields().forEach((name, field) -> map.set(name, of(field)));
                yield map;
            }
        };
    }

    /**
     * Converts a YAML number as Helm does: {@code 2.0} is the whole number 2, and {@code 1:30} is a string although
     * YAML 1.1 calls it a number.
     */
    private static JsonNode number(String text) {
        String digits = text.replace("_", "");
        if (WHOLE.matcher(digits).matches()) {
            return NODES.numberNode(Long.decode(digits));
        }
        if (digits.length() > 100 || !DECIMAL.matcher(digits).matches()) {
            return NODES.textNode(text);
        }
        double number = Double.parseDouble(digits);
        long whole = (long) number;
        return (double) whole == number ? NODES.numberNode(whole) : NODES.numberNode(number);
    }

    /**
     * Merges values over defaults as Helm does: maps are merged key by key, a null removes a default, and anything else
     * replaces the default.
     */
    static ObjectNode merge(JsonNode defaults, JsonNode overrides) {
        ObjectNode merged = emptyMap();
        defaults.properties().forEach(field -> merged.set(field.getKey(), field.getValue()));
        overrides.properties().forEach(field -> {
            String name = field.getKey();
            JsonNode override = field.getValue();
            if (override.isNull() && defaults.has(name)) {
                merged.remove(name);
            } else if (override.isObject() && defaults.path(name).isObject()) {
                merged.set(name, merge(defaults.path(name), override));
            } else {
                merged.set(name, override);
            }
        });
        return merged;
    }

    /** Returns the Helm value at a path of keys, or Jackson's "missing" node if there is none. */
    static JsonNode at(JsonNode root, List<String> key) {
        JsonNode value = root;
        for (String name : key) {
            value = value.path(name);
        }
        return value;
    }

    static boolean isAbsent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }

    /** Whether a Helm value is absent, or is an empty string, list or map. */
    static boolean isEmpty(JsonNode value) {
        if (value.isContainerNode()) {
            return value.isEmpty();
        }
        return isAbsent(value) || value.asText().isEmpty();
    }

    static boolean isFalse(JsonNode value) {
        return value.isBoolean() && !value.booleanValue();
    }
}
