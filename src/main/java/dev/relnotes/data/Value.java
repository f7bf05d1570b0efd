package dev.relnotes.data;

import dev.relnotes.model.RelnotesException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON or YAML value that knows its line. Every scalar is kept as its text, so that YAML's 1.10 is not 1.1.
 *
 * @param name the key that it stands under, for messages
 * @param content a string, a {@link Fields}, an {@link Items}, or null
 */
record Value(String origin, int line, String name, @Nullable Object content) {
    record Fields(Map<String, Value> byKey) {}

    record Items(List<Value> values) {}

    RelnotesException error(String problem) {
        return new RelnotesException(origin + ":" + line + ": " + problem);
    }

    boolean isNull() {
        return content == null;
    }

    Map<String, Value> fields() {
        if (content instanceof Fields fields) {
            return fields.byKey;
        }
        throw error("'" + name + "' must be made of keys and values");
    }

    /** A key that is absent reads as null. */
    Value get(String key) {
        Value value = fields().get(key);
        return value == null ? new Value(origin, line, key, null) : value;
    }

    <T> List<T> list(Function<Value, T> reader) {
        if (content instanceof Items items) {
            return items.values.stream().map(reader).toList();
        }
        if (content == null) {
            return List.of();
        }
        throw error("'" + name + "' must be a list");
    }

    /** A list, or one value standing for a list of it. */
    List<Value> oneOrMore() {
        return content instanceof String ? List.of(this) : list(Function.identity());
    }

    @Nullable
    String textOrNull() {
        return content == null ? null : text();
    }

    String text() {
        if (content instanceof String text) {
            return text;
        }
        throw error("'" + name + (content == null ? "' is missing" : "' must be a single value"));
    }

    boolean flag() {
        String text = textOrNull();
        if (text != null && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw error("'" + name + "' must be true or false, not '" + text + "'");
        }
        return "true".equalsIgnoreCase(text);
    }

    int number() {
        try {
            return Integer.parseUnsignedInt(text().startsWith("#") ? text().substring(1) : text());
        } catch (NumberFormatException e) {
            throw error("'" + name + "' must be a whole number, not '" + text() + "'");
        }
    }

    /** The constant that the text names; the look-up's own error gains this value's place. */
    <T> T named(Function<String, T> lookUp) {
        String text = text();
        try {
            return lookUp.apply(text);
        } catch (RelnotesException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
