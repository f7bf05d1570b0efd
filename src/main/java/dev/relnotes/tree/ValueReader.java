package dev.relnotes.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON or YAML strictly: a key that is given twice is an error, and errors may quote the input. For a user's
 * configuration, use {@link YamlReader#configuration} instead.
 */
public final class ValueReader {
    private static final int MAX_DEPTH = 64;

    private final String origin;
    private final JsonParser parser;

    private ValueReader(String origin, JsonParser parser) {
        this.origin = origin;
        this.parser = parser;
    }

    /** Reads every top-level value. There are several if YAML has {@code ---}, or JSON files were concatenated. */
    public static List<Value> read(String origin, String text, boolean yaml) {
        if (yaml) {
            return YamlReader.strict(origin, text);
        }
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            ValueReader reader = new ValueReader(origin, parser);
            List<Value> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                documents.add(reader.value("the document", reader.line(), 1));
            }
            return documents;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation();
            String line = location == null ? "" : ":" + Math.max(1, location.getLineNr());
            throw new RelnotesException(
                    origin + line + ": the JSON is broken or cut short: " + problem(e.getOriginalMessage()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Shortens a JSON or YAML parser's error message by dropping its indented lines, which repeat the position and
     * quote the input.
     */
    static String problem(@Nullable String message) {
        return String.valueOf(message)
                .lines()
                .filter(part -> !part.isEmpty() && !part.startsWith(" "))
                .collect(Collectors.joining(", "));
    }

    static void checkDepth(int depth, String origin, int line) {
        if (depth > MAX_DEPTH) {
            throw new RelnotesException(
                    origin + ":" + line + ": nesting is over the limit of " + MAX_DEPTH + " levels");
        }
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private Value value(String name, int line, int depth) throws IOException {
        checkDepth(depth, origin, line);
        int textLine = line();
        Value.Type type = switch (parser.currentToken()) {
            case START_OBJECT -> Value.Type.MAPPING;
            case START_ARRAY -> Value.Type.LIST;
            case VALUE_NULL -> Value.Type.NULL;
            case VALUE_TRUE, VALUE_FALSE -> Value.Type.BOOLEAN;
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Value.Type.NUMBER;
            default -> Value.Type.STRING;
        };
        Object content = switch (type) {
            case MAPPING -> fields(depth);
            case LIST -> items(name, depth);
            case NULL -> null;
            default -> parser.getText();
        };
        return new Value(origin, line, name, content, type, textLine, line());
    }

    private Value.Fields fields(int depth) throws IOException {
        Map<String, Value> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            int line = line();
            parser.nextToken();
            Value value = value(key, line, depth + 1);
            if (fields.put(key, value) != null) {
                throw value.error("'" + key + "' is given twice");
            }
        }
        return new Value.Fields(fields);
    }

    private Value.Items items(String name, int depth) throws IOException {
        List<Value> items = new ArrayList<>(1);
        while (parser.nextToken() != JsonToken.END_ARRAY && parser.hasCurrentToken()) {
            items.add(value(name, line(), depth + 1));
        }
        return new Value.Items(items);
    }
}
