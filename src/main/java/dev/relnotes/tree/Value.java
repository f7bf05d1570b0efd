package dev.relnotes.tree;

import dev.relnotes.model.RelnotesException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON or YAML value that knows its line. A scalar is kept as its text, so the version 1.10 never becomes 1.1.
 *
 * @param name the key that this value stands under, which error messages name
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

    /** Like {@link #get}, but a scalar or a list gives a null value where {@code get} would throw. */
    public Value at(String key) {
        return isMapping() ? get(key) : new Value(origin, line, key, null);
    }

    /** The text under the first of these keys that holds a scalar that is not blank, or null if none does. */
    public @Nullable String find(String... keys) {
        for (String key : keys) {
            if (at(key).content instanceof String text && !text.isBlank()) {
                return text.strip();
            }
        }
        return null;
    }

    /** The value under a key of this mapping. An absent key gives a value for which {@link #isNull} is true. */
    public Value get(String key) {
        return fields().getOrDefault(key, new Value(origin, line, key, null));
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

    /** The items of a list. A scalar counts as a list of one, so {@code source: a.md} means {@code source: [a.md]}. */
    public List<Value> oneOrMore() {
        return content instanceof String ? List.of(this) : list(Function.identity());
    }

    public List<String> texts() {
        return oneOrMore().stream().map(Value::text).toList();
    }

    public @Nullable String textOrNull() {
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
            return Integer.parseUnsignedInt(text().replaceFirst("^#", ""));
        } catch (NumberFormatException e) {
            throw error("'" + name + "' must be a whole number, not '" + text() + "'");
        }
    }

    /** Looks the text up, for example with {@code Kind::named}, and adds the file and line to the look-up's error. */
    public <T> T named(Function<String, T> lookUp) {
        String text = text();
        try {
            return lookUp.apply(text);
        } catch (RelnotesException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
