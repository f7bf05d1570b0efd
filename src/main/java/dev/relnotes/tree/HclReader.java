package dev.relnotes.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads HCL, the language of Terraform, into a {@link Value}. It is written here because what relnotes needs is each
 * key's line, and nothing evaluated.
 *
 * <p>A block's type and labels become nested keys, and the last of them holds the list of all blocks that have this
 * header. So {@code module "db" { size = 2 }} reads like the YAML {@code module: {db: [{size: 2}]}}. A reference such
 * as {@code var.size} is a {@link Value.Type#COMPUTED} scalar. A function call, or any longer expression, is a computed
 * list of its arguments or operands.
 */
public final class HclReader {
    private static final Pattern NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++)?(?:[eE]-?\\d++)?");
    private static final String CLOSERS = ",)]}" + HclScanner.END;

    private record Block(List<String> header, Value body) {}

    private final String origin;
    private final HclScanner in;
    private int depth;

    private HclReader(String origin, String text) {
        this.origin = origin;
        this.in = new HclScanner(origin, text);
    }

    /** Parses a whole HCL file into one mapping. An error names the line and never quotes the input. */
    public static Value read(String origin, String text) {
        return new HclReader(origin, text).body("the document", 1, HclScanner.END);
    }

    private Value made(String name, int line, @Nullable Object content, Value.Type type) {
        return new Value(origin, line, name, content, type, line, in.line());
    }

    /** Reads HCL attributes and blocks up to the closing character, which is left unread. */
    private Value body(String name, int firstLine, char closer) {
        ValueReader.checkDepth(++depth, origin, firstLine);
        Map<String, Value> fields = new LinkedHashMap<>();
        List<Block> blocks = new ArrayList<>();
        while (in.peekPastLines() != closer) {
            int line = in.line();
            String key = label();
            if (in.take('=')) {
                fields.put(key, expression(key, "\n").under(key, line));
                continue;
            }
            List<String> header = new ArrayList<>(List.of(key));
            while (!in.take('{')) {
                ValueReader.checkDepth(header.size(), origin, line);
                header.add(label());
            }
            blocks.add(new Block(header, body(header.get(header.size() - 1), line, '}')));
            in.skip();
        }
        depth--;
        fields.putAll(nested(blocks, 0));
        return made(name, firstLine, new Value.Fields(fields), Value.Type.MAPPING);
    }

    private String label() {
        String label = in.peek() == '"' ? in.string() : in.word();
        if (label == null) {
            throw in.broken();
        }
        return label;
    }

    /**
     * Groups HCL blocks by one word of their headers. In {@code module "db"}, position 0 is "module" and position 1 is
     * "db".
     */
    private Map<String, Value> nested(List<Block> blocks, int position) {
        Map<String, List<Block>> groups = new LinkedHashMap<>();
        for (Block block : blocks) {
            groups.computeIfAbsent(block.header.get(position), key -> new ArrayList<>())
                    .add(block);
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        groups.forEach((key, group) -> {
            int first = group.get(0).body.line();
            int last = group.get(group.size() - 1).body.lastLine();
            if (group.stream().allMatch(block -> block.header.size() > position + 1)) {
                Value.Fields inner = new Value.Fields(nested(group, position + 1));
                fields.put(key, new Value(origin, first, key, inner, Value.Type.MAPPING, first, last));
            } else {
                Value.Items bodies =
                        new Value.Items(group.stream().map(Block::body).toList());
                fields.put(key, new Value(origin, first, key, bodies, Value.Type.LIST, first, last));
            }
        });
        return fields;
    }

    /**
     * Reads an HCL expression up to a comma, a closing bracket or one of the given characters. Its operands are kept,
     * and its operators are skipped.
     */
    private Value expression(String name, String stops) {
        int line = in.line();
        ValueReader.checkDepth(++depth, origin, line);
        List<Value> operands = new ArrayList<>();
        boolean hasOperator = false;
        for (char c = in.peek(); CLOSERS.indexOf(c) < 0 && stops.indexOf(c) < 0; c = in.peek()) {
            Value operand = operand(name);
            if (operand == null) {
                hasOperator |= c != '\n';
                in.skip();
            } else {
                operands.add(operand);
            }
        }
        depth--;
        if (operands.size() == 1 && !hasOperator) {
            return operands.get(0);
        }
        if (operands.isEmpty() && !hasOperator) {
            throw in.broken();
        }
        return made(name, line, new Value.Items(operands), Value.Type.COMPUTED);
    }

    /** Reads one operand of an HCL expression. If an operator comes next instead, it reads nothing and returns null. */
    private @Nullable Value operand(String name) {
        int line = in.line();
        if (in.take('{')) {
            return object(name, line);
        }
        if (in.take('[')) {
            List<Value> items = listUpTo(']', name);
            boolean isLoop = !items.isEmpty() && startsLoop(items.get(0));
            return made(name, line, new Value.Items(items), isLoop ? Value.Type.COMPUTED : Value.Type.LIST);
        }
        if (in.take('(')) {
            return made(name, line, new Value.Items(listUpTo(')', name)), Value.Type.COMPUTED);
        }
        String string = in.peek() == '"' ? in.string() : in.heredoc();
        if (string != null) {
            return made(name, line, string, string.startsWith("${") ? Value.Type.COMPUTED : Value.Type.STRING);
        }
        String word = in.word();
        if (word == null) {
            return null;
        }
        if (in.take('(')) {
            return made(name, line, new Value.Items(listUpTo(')', name), word), Value.Type.COMPUTED);
        }
        return switch (word) {
            case "null" -> made(name, line, null, Value.Type.NULL);
            case "true", "false" -> made(name, line, word, Value.Type.BOOLEAN);
            default -> made(name, line, word, NUMBER.matcher(word).matches() ? Value.Type.NUMBER : Value.Type.COMPUTED);
        };
    }

    /** Whether an HCL expression starts with the keyword "for", as in the loop {@code [for x in xs : x]}. */
    private static boolean startsLoop(Value expression) {
        List<Value> parts = expression.each();
        return expression.type() == Value.Type.COMPUTED
                && !parts.isEmpty()
                && "for".equals(parts.get(0).content());
    }

    private List<Value> listUpTo(char closer, String name) {
        List<Value> items = new ArrayList<>();
        while (in.peekPastLines() != closer) {
            items.add(expression(name, ""));
            in.take(',');
        }
        in.skip();
        return items;
    }

    private Value object(String name, int firstLine) {
        Map<String, Value> fields = new LinkedHashMap<>();
        while (in.peekPastLines() != '}') {
            int line = in.line();
            Value key = expression(name, "=:");
            if (key.isList() && startsLoop(key)) {
                in.take(',');
                return made(name, firstLine, new Value.Items(listUpTo('}', name)), Value.Type.COMPUTED);
            }
            if (!in.take('=') && !in.take(':')) {
                throw in.broken();
            }
            String keyText = key.content() instanceof String text ? text : "${key at line " + line + "}";
            fields.put(keyText, expression(keyText, "\n").under(keyText, line));
            in.take(',');
        }
        in.skip();
        return made(name, firstLine, new Value.Fields(fields), Value.Type.MAPPING);
    }
}
