package dev.relnotes.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a random template that Helm can render with the values of {@link HelmOracle}. In those, all maps at one level
 * have the same keys, so the generator only needs to know a map's level to know what it may do with it.
 */
final class RandomTemplate {
    static final int LEAF_LEVEL = 2;
    static final List<String> MAPS = List.of("a", "b", "c");
    static final List<String> STRINGS = List.of("s", "t");

    /** An expression that stands for a map at the given level. {@code .Values} is at level 0. */
    private record Source(String text, int level) {}

    /** @param context how the template reaches what Helm handed to it */
    private record Scope(String context, List<Source> sources) {
        Scope with(Source source) {
            List<Source> more = new ArrayList<>(sources);
            more.add(source);
            return new Scope(context, more);
        }

        Scope withoutDot() {
            return new Scope(
                    context,
                    sources.stream().filter(source -> !source.text.equals(".")).toList());
        }

        Scope withDot(int level) {
            return withoutDot().with(new Source(".", level));
        }
    }

    private final Random random;
    private final String chart;
    private final StringBuilder definitions = new StringBuilder();
    private int names;

    private RandomTemplate(Random random, String chart) {
        this.random = random;
        this.chart = chart;
    }

    static String of(Random random, String chart) {
        RandomTemplate template = new RandomTemplate(random, chart);
        Scope scope = new Scope("$", List.of(new Source("$.Values", 0)));
        String body = template.statement(scope, 3) + template.statement(scope, 3);
        return template.definitions + "out: |\n  -" + body + "\n";
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int anyLevel() {
        return 1 + random.nextInt(LEAF_LEVEL);
    }

    private String statement(Scope scope, int depth) {
        if (depth == 0) {
            return "{{ " + scalar(scope) + " }}";
        }
        int level = anyLevel();
        String map = map(scope, level, 2);
        String other = map(scope, level, 1);
        String name = "$v" + names++;
        String named = statement(scope.withoutDot().with(new Source(name, level)), depth - 1);
        String dotted = statement(scope.withDot(level), depth - 1);
        String plain = statement(scope, depth - 1);
        String test = condition(scope);
        return switch (random.nextInt(13)) {
            case 0 -> "{{ if %s }}%s{{ else }}no%s{{ end }}".formatted(test, plain, statement(scope, depth - 1));
            case 1 -> "{{- with %s }}%s{{ end -}} .".formatted(map, dotted);
            case 2 -> "{{ %s := %s }}%s%s".formatted(name, map, named, plain);
            case 3 ->
                "{{ %1$s := %2$s }}{{ if %3$s }}{{ %1$s = %4$s }}{{ end }}%5$s"
                        .formatted(name, map, test, other, named);
            case 4 -> "{{ range list %s %s }}%s{{ end }}".formatted(map, other, dotted);
            case 5 -> "{{ range $i, %s := append (list %s) %s }}%s{{ end }}".formatted(name, map, other, named);
            case 6 ->
                "{{ %1$s := %2$s }}{{ range until 2 }}{{ %1$s.s }}{{ %1$s = %3$s }}{{ end }}"
                        .formatted(name, map, map(scope.withoutDot(), level, 1));
            case 7 ->
                "{{ range %s.items }}%s{{ end }}"
                        .formatted(bracketed(map(scope, 1, 1)), statement(scope.withDot(LEAF_LEVEL), depth - 1));
            case 8 -> "{{ %1$s := dict }}{{ $_ := merge %1$s (deepCopy %2$s) }}%3$s".formatted(name, map, named);
            case 9 -> "{{ toJson %s }}".formatted(map(scope, LEAF_LEVEL, 2));
            case 10 -> "{{ tpl %s.Values.text %<s }}".formatted(scope.context);
            default -> call(scope, new Source(map, level), depth);
        };
    }

    private String call(Scope scope, Source map, int depth) {
        String name = chart + "." + names++;
        boolean byName = random.nextBoolean();
        String argument = (byName ? "(dict \"root\" %s \"it\" %s)" : "(list %s %s)").formatted(scope.context, map.text);
        String context = byName ? "$.root" : "(first $)";
        Scope inner = new Scope(context, List.of(new Source(context + ".Values", 0)))
                .with(new Source(byName ? "$.it" : "(index $ 1)", map.level));
        String body = statement(inner, depth - 1);
        definitions.append("{{- define \"%s\" }}%s{{ end -}}\n".formatted(name, body));
        String callee = oneOf(List.of("template \"%s\"", "include \"%s\"", "include (print \"%s\" (trim \" \"))"));
        return "{{ %s %s }}".formatted(callee.formatted(name), argument);
    }

    private String condition(Scope scope) {
        String flag = field(map(scope, anyLevel(), 1), "flag");
        return switch (random.nextInt(6)) {
            case 0 -> "and %s (not %s)".formatted(flag, scalar(scope));
            case 1 -> "or (kindIs \"map\" %s) %s".formatted(scalar(scope), flag);
            case 2 -> "eq (typeOf %s) \"string\"".formatted(scalar(scope));
            case 3 -> "empty " + scalar(scope);
            default -> flag;
        };
    }

    private String scalar(Scope scope) {
        String map = map(scope, anyLevel(), 2);
        String key = oneOf(STRINGS);
        return switch (random.nextInt(8)) {
            case 0 -> "(index %s (printf \"%%s\" \"%s\"))".formatted(map, key);
            case 1 -> "(dig \"%s\" \"none\" %s)".formatted(key, map);
            case 2 -> "(%s | default %s)".formatted(field(map, key), field(map(scope, anyLevel(), 1), key));
            case 3 -> "(first (pluck \"%s\" %s))".formatted(key, map);
            case 4 -> "(toJson (pick %s \"%s\"))".formatted(map, key);
            default -> field(map, key);
        };
    }

    private String map(Scope scope, int level, int depth) {
        if (depth == 0 || random.nextBoolean()) {
            List<Source> above = scope.sources.stream()
                    .filter(source -> source.level <= level)
                    .toList();
            Source source = random.nextBoolean() ? above.get(above.size() - 1) : oneOf(above);
            String text = source.text;
            for (int at = source.level; at < level; at++) {
                text = step(text, oneOf(MAPS));
            }
            return text;
        }
        String first = map(scope, level, depth - 1);
        String second = map(scope, level, depth - 1);
        return switch (random.nextInt(6)) {
            case 0 -> "(ternary %s %s %s)".formatted(first, second, field(second, "flag"));
            case 1 -> "(mergeOverwrite (deepCopy %s) (deepCopy %s))".formatted(first, second);
            case 2 -> "(coalesce nil %s %s)".formatted(first, second);
            case 3 -> "(omit %s \"none\")".formatted(first);
            case 4 -> "(set (dict) \"it\" %s).it".formatted(first);
            default -> "(last (list %s %s))".formatted(first, second);
        };
    }

    private String step(String map, String key) {
        return switch (random.nextInt(8)) {
            case 0 -> "(index %s \"%s\")".formatted(map, key);
            case 1 -> "(index %s (lower \"%s\"))".formatted(map, key);
            default -> field(map, key);
        };
    }

    private static String field(String map, String key) {
        return bracketed(map) + "." + key;
    }

    private static String bracketed(String map) {
        return map.equals(".") ? "(.)" : map;
    }
}
