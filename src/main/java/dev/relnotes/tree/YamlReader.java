package dev.relnotes.tree;

import dev.relnotes.model.RelnotesException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML into {@link Value}s, with aliases and merge keys ({@code <<}) resolved, within limits. */
public final class YamlReader {
    private static final int MAX_ALIASED_VALUES = 10_000;
    private static final Resolver RESOLVER = new Resolver();
    private static final Map<Tag, Value.Type> TYPES = Map.of(
            Tag.NULL,
            Value.Type.NULL,
            Tag.BOOL,
            Value.Type.BOOLEAN,
            Tag.INT,
            Value.Type.NUMBER,
            Tag.FLOAT,
            Value.Type.NUMBER);

    private enum Mode {
        STRICT,
        CONFIGURATION
    }

    /**
     * A YAML value that has an anchor, so that aliases can repeat it.
     *
     * @param size how many values an alias of it repeats, counting all nested ones
     */
    private record Anchored(Value value, long size) {}

    private final String origin;
    private final Parser parser;
    private final Mode mode;
    private final IntUnaryOperator lineInFile;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliased;
    private int lastLine = 1;

    private YamlReader(String origin, String text, Mode mode, IntUnaryOperator lineInFile) {
        LoaderOptions options = new LoaderOptions();
        // The YAML library's own size limit is lifted, because the limit of --max-input was checked when the text was
        // read.
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.origin = origin;
        this.parser = new ParserImpl(new StreamReader(text), options);
        this.mode = mode;
        this.lineInFile = lineInFile;
    }

    static List<Value> strict(String origin, String text) {
        return new YamlReader(origin, text, Mode.STRICT, line -> line).documents();
    }

    /**
     * Reads YAML documents as Helm and Kubernetes do: if a key is given twice the last one counts, and a key with
     * nothing after it is null. An error names the line and never quotes the input, which may hold secrets.
     */
    public static List<Value> configuration(String origin, String text) {
        return new YamlReader(origin, text, Mode.CONFIGURATION, line -> line).documents();
    }

    /**
     * Reads YAML as {@link #configuration} does. If the text does not parse, it is read again with its template
     * expressions hidden by {@link Templates}.
     */
    public static List<Value> maybeTemplate(String origin, String text) {
        return maybeTemplate(origin, text, line -> line);
    }

    private static List<Value> maybeTemplate(String origin, String text, IntUnaryOperator lineInFile) {
        try {
            return new YamlReader(origin, text, Mode.CONFIGURATION, lineInFile).documents();
        } catch (RelnotesException e) {
            return new YamlReader(origin, Templates.masked(text), Mode.CONFIGURATION, lineInFile).documents();
        }
    }

    /**
     * Reads the YAML that is embedded in a string, such as a {@code values: |} block or a heredoc. The values get the
     * line numbers of the outer file.
     */
    public static List<Value> embeddedIn(Value string) {
        return maybeTemplate(
                string.origin(), string.text(), line -> Math.min(string.textLine() + line, string.lastLine()));
    }

    private List<Value> documents() {
        List<Value> documents = new ArrayList<>();
        try {
            while (!parser.checkEvent(Event.ID.StreamEnd)) {
                if (parser.peekEvent() instanceof NodeEvent) {
                    documents.add(value("the document", nextLine(), 1));
                } else {
                    parser.getEvent();
                }
            }
            return documents;
        } catch (YAMLException e) {
            String broken = origin + ":" + lastLine + ": the YAML is broken or cut short";
            if (mode == Mode.CONFIGURATION) {
                throw new RelnotesException(broken);
            }
            throw new RelnotesException(broken + ": " + ValueReader.problem(e.getMessage()), e);
        }
    }

    private int nextLine() {
        return lineInFile.applyAsInt(parser.peekEvent().getStartMark().getLine() + 1);
    }

    /** Takes the YAML parser's next event, and records the last line on which that event has text. */
    private Event next() {
        Event event = parser.getEvent();
        Mark end = event.getEndMark();
        // The YAML event that ends an indented list or mapping has no text and lies at the next key, so its line is
        // ignored.
        if (end.getIndex() > event.getStartMark().getIndex()) {
            // The YAML parser puts the end of a multi-line string at the start of the next line, which is not part of
            // the string.
            lastLine = lineInFile.applyAsInt(end.getColumn() == 0 ? end.getLine() : end.getLine() + 1);
        }
        return event;
    }

    private Value value(String name, int line, int depth) {
        ValueReader.checkDepth(depth, origin, line);
        int textLine = nextLine();
        NodeEvent event = (NodeEvent) next();
        if (event instanceof AliasEvent) {
            return alias(event.getAnchor(), new Value(origin, line, name, null));
        }
        long before = values++;
        Value value;
        if (event instanceof ScalarEvent scalar) {
            Value.Type type = typeOf(scalar);
            boolean keptAsEmptyText = mode == Mode.STRICT && scalar.getValue().isEmpty();
            String text = type == Value.Type.NULL && !keptAsEmptyText ? null : scalar.getValue();
            value = new Value(origin, line, name, text, type, textLine, lastLine);
        } else if (event.is(Event.ID.MappingStart)) {
            Value.Fields fields = fields(depth);
            value = new Value(origin, line, name, fields, Value.Type.MAPPING, textLine, lastLine);
        } else {
            Value.Items items = items(name, depth);
            value = new Value(origin, line, name, items, Value.Type.LIST, textLine, lastLine);
        }
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchored(value, values - before));
        }
        return value;
    }

    private static Value.Type typeOf(ScalarEvent scalar) {
        if (scalar.getTag() != null) {
            return TYPES.getOrDefault(new Tag(scalar.getTag()), Value.Type.STRING);
        }
        if (!scalar.isPlain()) {
            return Value.Type.STRING;
        }
        if (Templates.isIn(scalar.getValue())) {
            return Value.Type.COMPUTED;
        }
        return TYPES.getOrDefault(RESOLVER.resolve(NodeId.scalar, scalar.getValue(), true), Value.Type.STRING);
    }

    private Value alias(String anchor, Value place) {
        Anchored target = anchors.get(anchor);
        if (target == null) {
            String alias = mode == Mode.STRICT ? "the alias *" + anchor : "an alias";
            throw place.error(alias + " names no anchor above it; put a value that starts with * in quotes");
        }
        values += target.size;
        aliased += target.size;
        if (aliased > MAX_ALIASED_VALUES) {
            throw place.error("YAML aliases are over the limit of " + MAX_ALIASED_VALUES
                    + " repeated values; write the values out");
        }
        return target.value.under(place.name(), place.line());
    }

    private Value.Fields fields(int depth) {
        Map<String, Value> fields = new LinkedHashMap<>();
        List<Value> merged = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            int line = nextLine();
            String key = key(line, depth);
            Value value = value(key, line, depth + 1);
            if (key.equals("<<")) {
                merged.addAll(value.each());
            } else if (fields.put(key, value) != null && mode == Mode.STRICT) {
                throw value.error("'" + key + "' is given twice");
            }
        }
        next();
        merged.forEach(mapping -> mapping.fields().forEach(fields::putIfAbsent));
        return new Value.Fields(fields);
    }

    private String key(int line, int depth) {
        String written = parser.peekEvent() instanceof ScalarEvent scalar ? scalar.getValue() : null;
        Value key = value("a key", line, depth + 1);
        if (written != null) {
            return written;
        }
        if (key.content() instanceof String aliasedText) {
            return aliasedText;
        }
        throw key.error("the YAML is broken or cut short: a key must be a single value");
    }

    private Value.Items items(String name, int depth) {
        List<Value> items = new ArrayList<>(1);
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(name, nextLine(), depth + 1));
        }
        next();
        return new Value.Items(items);
    }
}
