package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One version of a Helm chart, as read from its archive.
 *
 * @param folder the chart's folder in the archive, such as {@code charts/db/}; empty for the outermost chart
 * @param files the chart's own files, without those of its subcharts
 * @param defaults the chart's values.yaml
 */
record Chart(
        String name,
        String folder,
        @Nullable String kubeVersion,
        Map<String, byte[]> files,
        JsonNode defaults,
        List<Dependency> dependencies) {
    private static final String SUBCHARTS = "charts/";
    private static final int MAX_DEPTH = 8;
    private static final int MAX_YAML_MEGABYTES = 4;

    /**
     * A subchart that a Helm chart depends on.
     *
     * @param key the key under which the parent's values hold the subchart's: its alias, or else its name
     * @param conditions the keys that can turn the subchart on or off; the first that holds a boolean decides
     * @param chart the subchart itself, or null if the archive does not have it
     */
    record Dependency(
            String key,
            List<List<String>> conditions,
            List<String> tags,
            @Nullable Chart chart) {}

    /**
     * Builds a Helm chart from its files. They are keyed by their paths from the chart's root, with subcharts unpacked
     * under {@code charts/NAME/}.
     */
    static Chart of(Map<String, byte[]> archive) {
        return of("", archive, 0);
    }

    private static Chart of(String folder, Map<String, byte[]> archive, int depth) {
        if (depth > MAX_DEPTH) {
            throw new RelnotesException("subcharts are nested over the limit of " + MAX_DEPTH + " levels");
        }
        if (!archive.containsKey("Chart.yaml")) {
            throw new RelnotesException(folder + "Chart.yaml is missing");
        }
        Map<String, byte[]> own = new HashMap<>();
        Map<String, Map<String, byte[]>> nested = new TreeMap<>();
        archive.forEach((path, bytes) -> {
            int slash = path.indexOf('/', SUBCHARTS.length());
            if (!path.startsWith(SUBCHARTS)) {
                own.put(path, bytes);
            } else if (slash >= 0) {
                nested.computeIfAbsent(path.substring(0, slash + 1), absent -> new HashMap<>())
                        .put(path.substring(slash + 1), bytes);
            }
        });
        Map<String, Chart> subcharts = new LinkedHashMap<>();
        nested.forEach((path, files) -> {
            if (files.containsKey("Chart.yaml")) {
                Chart subchart = of(folder + path, files, depth + 1);
                subcharts.put(subchart.name, subchart);
            }
        });
        Value metadata = yaml(folder, "Chart.yaml", own);
        List<Value> declared = new ArrayList<>(metadata.at("dependencies").each());
        declared.addAll(
                yaml(folder, "requirements.yaml", own).at("dependencies").each());
        return new Chart(
                Objects.requireNonNullElse(metadata.find("name"), ""),
                folder,
                metadata.find("kubeVersion"),
                own,
                Values.of(yaml(folder, "values.yaml", own)),
                dependencies(declared, subcharts));
    }

    private static Value yaml(String folder, String name, Map<String, byte[]> files) {
        byte[] bytes = files.getOrDefault(name, new byte[0]);
        if (bytes.length > MAX_YAML_MEGABYTES * 1024 * 1024) {
            throw new RelnotesException(folder + name + " is over the limit of " + MAX_YAML_MEGABYTES + " MB");
        }
        return YamlReader.configuration(folder + name, new String(bytes, StandardCharsets.UTF_8)).stream()
                .filter(Value::isMapping)
                .findFirst()
                .orElse(new Value(folder + name, 1, name, new Value.Fields(Map.of())));
    }

    /**
     * Lists a Helm chart's subcharts: those that it declares, and any others in its {@code charts/} folder, since Helm
     * renders those too.
     */
    private static List<Dependency> dependencies(List<Value> declared, Map<String, Chart> subcharts) {
        Map<String, Dependency> byKey = new LinkedHashMap<>();
        Map<String, Chart> undeclared = new LinkedHashMap<>(subcharts);
        for (Value entry : declared) {
            String key = entry.find("alias", "name");
            if (key != null) {
                String name = Objects.requireNonNullElse(entry.find("name"), key);
                List<String> tags = entry.at("tags").each().stream()
                        .map(tag -> Values.of(tag).asText())
                        .toList();
                byKey.put(key, new Dependency(key, conditions(entry), tags, subcharts.get(name)));
                undeclared.remove(name);
            }
        }
        undeclared.forEach((name, chart) -> byKey.putIfAbsent(name, new Dependency(name, List.of(), List.of(), chart)));
        return List.copyOf(byKey.values());
    }

    private static List<List<String>> conditions(Value dependency) {
        List<List<String>> keys = new ArrayList<>();
        for (String condition :
                Objects.requireNonNullElse(dependency.find("condition"), "").split(",", -1)) {
            if (!condition.isBlank()) {
                keys.add(List.of(condition.strip().split("\\.", -1)));
            }
        }
        return keys;
    }
}
