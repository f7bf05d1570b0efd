package dev.relnotes.tree;

import dev.relnotes.model.RelnotesException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON, YAML or HCL value that knows its line. A scalar is kept as its text, so the version 1.10 never becomes 1.1.
 *
 * @param line the line of its key, or for an item of a list, its own first line
 * @param name the key that this value stands under, which error messages name
 * @param content a string, a {@link Fields}, an {@link Items}, or null
 * @param textLine the line where the content starts. For a YAML alias, that is the line of its anchor.
 * @param lastLine the line where the content ends
 */
public record Value(
        String origin, int line, String name, @Nullable Object content, Type type, int textLine, int lastLine) {
    /**
     * The type that a YAML, JSON or HCL value has for a program that reads it. As in Helm, YAML's unquoted {@code yes}
     * and {@code off} are booleans.
     */
    public enum Type {
        STRING,
        NUMBER,
        BOOLEAN,
        NULL,
        LIST,
        MAPPING,
        /**
         * The value is a variable, a template or an expression, such as {@code ${PORT}}, so it may turn out to have any
         * type.
         */
        COMPUTED
    }

    public record Fields(Map<String, Value> byKey) {}

    /**
     * The items of a list. If they are the arguments of a function call in HCL, {@code function} is that function's
     * name.
     */
    public record Items(List<Value> values, @Nullable String function) {
        public Items(List<Value> values) {
            this(values, null);
        }
    }

    /**
     * Makes a value that starts and ends on one line. Content that is text gets the type string, even if it spells a
     * number.
     */
    public Value(String origin, int line, String name, @Nullable Object content) {
        this(origin, line, name, content, typeOf(content), line, line);
    }

    private static Type typeOf(@Nullable Object content) {
        if (content instanceof Fields) {
            return Type.MAPPING;
        }
        if (content instanceof Items) {
            return Type.LIST;
        }
        return content == null ? Type.NULL : Type.STRING;
    }

    /** Returns a copy of this value that stands under another key, which is at the given line. */
    public Value under(String key, int keyLine) {
        return new Value(origin, keyLine, key, content, type, textLine, lastLine);
    }

    /**
     * Treats any value as a list: a list gives its items, null gives nothing, and any other value gives itself alone.
     */
    public List<Value> each() {
        if (content instanceof Items items) {
            return items.values;
        }
        return content == null ? List.of() : List.of(this);
    }

    /** Returns the values of a mapping or the items of a list. For a string, a number or null the result is empty. */
    public Collection<Value> children() {
        if (content instanceof Fields fields) {
            return fields.byKey.values();
        }
        return isList() ? each() : List.of();
    }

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

    /**
     * Returns the value under a key. Unlike {@link #get}, it does not throw if this value is not a mapping, but treats
     * the key as absent.
     */
    public Value at(String key) {
        return isMapping() ? get(key) : new Value(origin, line, key, null);
    }

    /**
     * Tries the given keys of a mapping in order, and returns the first value that is text and not blank, or else null.
     */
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

    /**
     * Converts this value's text with a function such as {@code Kind::named}. If the function refuses the text, the
     * file and the line are added to its error.
     */
    public <T> T named(Function<String, T> lookUp) {
        String text = text();
        try {
            return lookUp.apply(text);
        } catch (RelnotesException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }
}
