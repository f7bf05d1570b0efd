package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two versions of an invented chart, and a user's values, for a test to fill in. */
final class Upgrade {
    static final String TEMPLATE = "templates/rocket.yaml";
    static final String DEFAULTS = "values.yaml";
    static final String SCHEMA = "values.schema.json";

    final Map<String, byte[]> oldFiles = new HashMap<>();
    final Map<String, byte[]> newFiles = new HashMap<>();
    private final List<Value> layers = new ArrayList<>();

    Upgrade() {
        both("Chart.yaml", "name: rocket");
    }

    Upgrade before(String path, String text) {
        oldFiles.put(path, text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    Upgrade after(String path, String text) {
        newFiles.put(path, text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    Upgrade both(String path, String text) {
        return before(path, text).after(path, text);
    }

    Upgrade templates(String before, String after) {
        return before(TEMPLATE, before).after(TEMPLATE, after);
    }

    Upgrade defaults(String before, String after) {
        return before(DEFAULTS, before).after(DEFAULTS, after);
    }

    /** Adds a values file, which is named 1.yaml, 2.yaml and so on. */
    Upgrade user(String yaml) {
        layers.addAll(YamlReader.configuration(layers.size() + 1 + ".yaml", yaml));
        return this;
    }

    ChartComparison compare() {
        return ChartComparison.of(oldFiles, newFiles, List.of(layers));
    }

    /** The keys of the entries that have the risk, with spaces between them. There must be no gap. */
    String keys(Risk risk) {
        ChartComparison comparison = compare();
        assertEquals(List.of(), comparison.gaps());
        return String.join(
                " ",
                comparison.entries().stream()
                        .filter(entry -> entry.risks().contains(risk))
                        .flatMap(entry -> entry.subjects().stream())
                        .toList());
    }

    Entry onlyEntry() {
        List<Entry> entries = compare().entries();
        assertEquals(1, entries.size(), entries::toString);
        return entries.get(0);
    }
}
