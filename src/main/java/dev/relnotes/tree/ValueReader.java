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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads JSON or YAML into {@link Value}s, within the limits on nesting and aliases. */
public final class ValueReader {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ALIASED_VALUES = 10_000;

    private record Anchored(Value value, long size) {}

    private final String origin;
    private final JsonParser parser;
    private final boolean yaml;
    private final Map<Object, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliased;

    private ValueReader(String origin, JsonParser parser, boolean yaml) {
        this.origin = origin;
        this.parser = parser;
        this.yaml = yaml;
    }

    /** Reads every top-level value. There are several if YAML has {@code ---}, or JSON files were concatenated. */
    public static List<Value> read(String origin, String text, boolean yaml) {
        try (JsonParser parser = yaml ? YamlParsers.open(text) : new JsonFactory().createParser(text)) {
            ValueReader reader = new ValueReader(origin, parser, yaml);
            List<Value> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                documents.add(reader.value("the document", reader.line(), 1));
            }
            return documents;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation();
            String line = location == null ? "" : ":" + Math.max(1, location.getLineNr());
            String problem = String.valueOf(e.getOriginalMessage())
                    .lines()
                    .filter(part -> !part.isEmpty() && !part.startsWith(" "))
                    .collect(Collectors.joining(", "));
            throw new RelnotesException(
                    origin + line + ": the " + (yaml ? "YAML" : "JSON") + " is broken or cut short: " + problem, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private Value value(String name, int line, int depth) throws IOException {
        Value empty = new Value(origin, line, name, null);
        if (depth > MAX_DEPTH) {
            throw empty.error("nesting is over the limit of " + MAX_DEPTH + " levels");
        }
        if (yaml && YamlParsers.atAlias(parser)) {
            return alias(empty);
        }
        Object anchor = parser.getObjectId();
        long before = values++;
        Object content = switch (parser.currentToken()) {
            case START_OBJECT -> fields(depth);
            case START_ARRAY -> items(name, depth);
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
        Value value = new Value(origin, line, name, content);
        if (anchor != null) {
            anchors.put(anchor, new Anchored(value, values - before));
        }
        return value;
    }

    private Value alias(Value place) throws IOException {
        Anchored target = anchors.get(parser.getText());
        if (target == null) {
            throw place.error("the alias *" + parser.getText()
                    + " names no anchor above it; put a value that starts with * in quotes");
        }
        values += target.size;
        aliased += target.size;
        if (aliased > MAX_ALIASED_VALUES) {
            throw place.error("YAML aliases are over the limit of " + MAX_ALIASED_VALUES
                    + " repeated values; write the values out");
        }
        return new Value(origin, place.line(), place.name(), target.value.content());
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
        Value merged = yaml ? fields.remove("<<") : null;
        if (merged != null) {
            for (Value mapping : merged.isList() ? merged.oneOrMore() : List.of(merged)) {
                mapping.fields().forEach(fields::putIfAbsent);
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
