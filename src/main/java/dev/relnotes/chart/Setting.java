package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.relnotes.chart.template.Uses;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A key that the user sets in their Helm values, with all their values files merged.
 *
 * @param key the names that lead to the key, in which every item of a list has the name {@link Uses#EACH}
 * @param places where the key is set. A map may be set in several files; for any other value only the last file counts.
 * @param parts the keys of a map by their names, or the items of a list by their positions
 */
record Setting(List<String> key, List<Value> places, Map<String, Setting> parts) {
    /** Merges the user's Helm values files into one tree and returns its root. Later files override earlier ones. */
    static Setting root(List<Value> layers) {
        return of(List.of(), layers.stream().filter(Setting::isMap).toList());
    }

    private static boolean isMap(Value value) {
        return value.type() == Value.Type.MAPPING;
    }

    private static Setting of(List<String> key, List<Value> layers) {
        int first = Math.max(0, layers.size() - 1);
        while (first > 0 && isMap(layers.get(first)) && isMap(layers.get(first - 1))) {
            first--;
        }
        List<Value> places = layers.subList(first, layers.size());
        Map<String, List<Value>> fields = new LinkedHashMap<>();
        Map<String, Setting> parts = new LinkedHashMap<>();
        for (Value place : places) {
            if (isMap(place)) {
                place.fields()
                        .forEach((name, field) -> fields.computeIfAbsent(name, absent -> new ArrayList<>())
                                .add(field));
            } else if (place.type() == Value.Type.LIST) {
                for (Value item : place.each()) {
                    parts.put(String.valueOf(parts.size()), of(Keys.child(key, Uses.EACH), List.of(item)));
                }
            }
        }
        fields.forEach((name, values) -> parts.put(name, of(Keys.child(key, name), values)));
        return new Setting(key, places, parts);
    }

    Value.Type type() {
        return places.isEmpty() ? Value.Type.MAPPING : last().type();
    }

    private Value last() {
        return places.get(places.size() - 1);
    }

    /**
     * Whether a user's Helm value comes from a variable or a template, such as {@code ${PORT}}, so that it may have any
     * type.
     */
    boolean isComputed() {
        if (type() != Value.Type.STRING) {
            return type() == Value.Type.COMPUTED;
        }
        return last().text().contains("${");
    }

    JsonNode value() {
        if (type() != Value.Type.MAPPING) {
            return Values.of(last());
        }
        ObjectNode map = Values.emptyMap();
        parts.forEach((name, part) -> map.set(name, part.value()));
        return map;
    }

    Optional<Setting> at(List<String> names) {
        Setting deepest = deepestOnWayTo(names);
        return deepest.key.size() == key.size() + names.size() ? Optional.of(deepest) : Optional.empty();
    }

    /**
     * Follows a path of keys and list positions into the user's Helm values. If the user does not set the whole path,
     * it returns the deepest part that they do set.
     */
    Setting deepestOnWayTo(List<String> names) {
        Setting setting = this;
        for (String name : names) {
            Setting part = setting.parts.get(name);
            if (part == null) {
                break;
            }
            setting = part;
        }
        return setting;
    }
}
