package dev.relnotes.tree;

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
public record Value(
        String origin, int line, String name, @Nullable Object content) {
    public record Fields(Map<String, Value> byKey) {}

    public record Items(List<Value> values) {}

    public RelnotesException error(String problem) {
        return new RelnotesException(origin + ":" + line + ": " + problem);
    }

    public boolean isNull() {
        return content == null;
    }

    public Map<String, Value> fields() {
        if (content instanceof Fields fields) {
            return fields.byKey;
        }
        throw error("'" + name + "' must be made of keys and values");
    }

    public boolean isList() {
        return content instanceof Items;
    }

    public boolean isMapping() {
        return content instanceof Fields;
    }

    public boolean has(String key) {
        return isMapping() && fields().containsKey(key);
    }

    /** As {@link #get}, for other people's data: what is no mapping has no keys. */
    public Value at(String key) {
        return isMapping() ? get(key) : new Value(origin, line, key, null);
    }

    /** The first of these keys that holds a single value that is not blank; else null. */
    public @Nullable String find(String... keys) {
        for (String key : keys) {
            if (at(key).content instanceof String text && !text.isBlank()) {
                return text.strip();
            }
        }
        return null;
    }

    /** A key that is absent reads as null. */
    public Value get(String key) {
        Value value = fields().get(key);
        return value == null ? new Value(origin, line, key, null) : value;
    }

    public <T> List<T> list(Function<Value, T> reader) {
        if (content instanceof Items items) {
            return items.values.stream().map(reader).toList();
        }
        if (content == null) {
            return List.of();
        }
        throw error("'" + name + "' must be a list");
    }

    /** A list, or one value standing for a list of it. */
    public List<Value> oneOrMore() {
        return content instanceof String ? List.of(this) : list(Function.identity());
    }

    @Nullable
    public String textOrNull() {
        return content == null ? null : text();
    }

    public String text() {
        if (content instanceof String text) {
            return text;
        }
        throw error("'" + name + (content == null ? "' is missing" : "' must be a single value"));
    }

    public boolean flag() {
        String text = textOrNull();
        if (text != null && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw error("'" + name + "' must be true or false, not '" + text + "'");
        }
        return "true".equalsIgnoreCase(text);
    }

    public int number() {
        try {
            return Integer.parseUnsignedInt(text().startsWith("#") ? text().substring(1) : text());
        } catch (NumberFormatException e) {
            throw error("'" + name + "' must be a whole number, not '" + text() + "'");
        }
    }

    /** The constant that the text names; the look-up's own error gains this value's place. */
    public <T> T named(Function<String, T> lookUp) {
        String text = text();
        try {
            return lookUp.apply(text);
        } catch (RelnotesException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
