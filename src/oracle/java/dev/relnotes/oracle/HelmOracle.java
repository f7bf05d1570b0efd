package dev.relnotes.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.relnotes.chart.ChartComparison;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.YamlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Holds the template reader against the real Helm: when relnotes says that a generated chart does not read a key,
 * changing that key must not change what Helm renders. All charts are subcharts of one, so Helm runs only three times.
 * It is run by .ci/helm-oracle, with an empty folder and a seed.
 */
public final class HelmOracle {
    private static final int CHARTS = 400;
    private static final String OLD_TEMPLATE =
            "{{ .Values.a }}{{ .Values.b }}{{ .Values.c }}{{ .Values.s }}{{ .Values.t }}{{ .Values.flag }}";

    private final Path umbrella;
    private final Random random;
    private final ObjectNode original = JsonNodeFactory.instance.objectNode();
    private final ObjectNode unreadChanged = JsonNodeFactory.instance.objectNode();
    private final ObjectNode readChanged = JsonNodeFactory.instance.objectNode();
    private final Map<String, Set<String>> unread = new TreeMap<>();

    private HelmOracle(Path umbrella, Random random) {
        this.umbrella = umbrella;
        this.random = random;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        new HelmOracle(Path.of(args[0]), new Random(Long.parseLong(args[1]))).run();
    }

    private void run() throws IOException, InterruptedException {
        Files.writeString(umbrella.resolve("Chart.yaml"), metadata("all"));
        for (int i = 0; i < CHARTS; i++) {
            addChart("chart" + i);
        }
        Map<String, String> expected = render(original);
        List<String> misread = differing(expected, render(unreadChanged));
        if (!misread.isEmpty()) {
            String chart = misread.get(0);
            throw new AssertionError(
                    "Helm reads one of " + unread.get(chart) + " in:\n" + Files.readString(templateOf(chart)));
        }
        // These two show that the check can fail: relnotes does name keys, and a change of the others does show.
        int keys = unread.values().stream().mapToInt(Set::size).sum();
        int sensitive = differing(expected, render(readChanged)).size();
        if (keys < CHARTS * 3 || sensitive < CHARTS * 0.9) {
            throw new AssertionError(keys + " unread keys and " + sensitive + " charts that react are too few");
        }
        System.out.printf(
                "helm agrees that %d keys of %d charts are not read; changing the other keys changed %d charts%n",
                keys, CHARTS, sensitive);
    }

    private static String metadata(String name) {
        return "{apiVersion: v2, name: " + name + ", version: 1.0.0}";
    }

    private Path templateOf(String chart) {
        return umbrella.resolve("charts/" + chart + "/templates/out.yaml");
    }

    private void addChart(String name) throws IOException {
        String template = RandomTemplate.of(random, name);
        String defaults = "text: '{{ .Values.%s.s }}'".formatted(RandomTemplate.MAPS.get(random.nextInt(3)));
        Files.createDirectories(templateOf(name).getParent());
        Files.writeString(templateOf(name), template);
        Files.writeString(umbrella.resolve("charts/" + name + "/Chart.yaml"), metadata(name));
        Files.writeString(umbrella.resolve("charts/" + name + "/values.yaml"), defaults);

        JsonNode values = values(0);
        ChartComparison comparison = ChartComparison.of(
                files(name, OLD_TEMPLATE, ""),
                files(name, template, defaults),
                List.of(YamlReader.configuration("values", values.toString())));
        if (!comparison.gaps().isEmpty()) {
            throw new AssertionError(comparison.gaps() + " in:\n" + template);
        }
        Set<String> keys = comparison.entries().stream()
                .filter(entry -> entry.risks().contains(Risk.REMOVAL))
                .flatMap(entry -> entry.subjects().stream())
                .collect(Collectors.toSet());
        Predicate<String> isUnread =
                leaf -> keys.stream().anyMatch(key -> leaf.matches("\\.\\Q" + key + "\\E([.\\[].*)?"));
        unread.put(name, keys);
        original.set(name, values);
        unreadChanged.set(name, changed(values, "", isUnread));
        readChanged.set(name, changed(values, "", isUnread.negate()));
    }

    private static Map<String, byte[]> files(String name, String template, String defaults) {
        return Map.of(
                "Chart.yaml", metadata(name).getBytes(UTF_8),
                "values.yaml", defaults.getBytes(UTF_8),
                "templates/out.yaml", template.getBytes(UTF_8));
    }

    private JsonNode values(int level) {
        ObjectNode map = JsonNodeFactory.instance.objectNode().put("flag", random.nextBoolean());
        RandomTemplate.STRINGS.forEach(key -> map.put(key, random.nextInt(5) == 0 ? "" : "v" + random.nextInt(9999)));
        if (level < RandomTemplate.LEAF_LEVEL) {
            RandomTemplate.MAPS.forEach(key -> map.set(key, values(level + 1)));
        }
        if (level == 1) {
            map.putArray("items").add(values(level + 1)).add(values(level + 1));
        }
        return map;
    }

    /** A copy in which each chosen boolean is flipped, and each chosen string is emptied or made longer. */
    private JsonNode changed(JsonNode value, String key, Predicate<String> chosen) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value.isObject()) {
            ObjectNode map = nodes.objectNode();
            value.properties()
                    .forEach(field ->
                            map.set(field.getKey(), changed(field.getValue(), key + "." + field.getKey(), chosen)));
            return map;
        }
        if (value.isArray()) {
            return nodes.arrayNode()
                    .addAll(value.valueStream()
                            .map(item -> changed(item, key + "[]", chosen))
                            .toList());
        }
        if (!chosen.test(key)) {
            return value;
        }
        if (value.isBoolean()) {
            return nodes.booleanNode(!value.booleanValue());
        }
        boolean empties = !value.asText().isEmpty() && random.nextBoolean();
        return nodes.textNode(empties ? "" : value.asText() + "x");
    }

    /** What Helm renders for each chart. */
    private Map<String, String> render(JsonNode values) throws IOException, InterruptedException {
        Path file = Files.writeString(umbrella.resolve("values.json"), values.toString());
        Process helm = new ProcessBuilder("helm", "template", umbrella.toString(), "--values", file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(helm.getInputStream().readAllBytes(), UTF_8);
        Map<String, String> byChart = new TreeMap<>();
        for (String part : output.split("---\n# Source: all/charts/")) {
            if (!part.isBlank()) {
                byChart.put(part.substring(0, part.indexOf('/')), part);
            }
        }
        if (helm.waitFor() != 0 || !byChart.keySet().equals(unread.keySet())) {
            throw new AssertionError("helm did not render every chart");
        }
        return byChart;
    }

    private static List<String> differing(Map<String, String> first, Map<String, String> second) {
        return first.keySet().stream()
                .filter(chart -> !first.get(chart).equals(second.get(chart)))
                .toList();
    }
}
