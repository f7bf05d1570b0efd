package dev.relnotes.chart;

import dev.relnotes.chart.template.Uses;
import java.util.ArrayList;
import java.util.List;

/**
 * Works on the keys of Helm values. A key is kept as a list of names and not as a dotted string, because a name may
 * itself hold dots, as in {@code params: {tower.insecure: true}}.
 */
final class Keys {
    private Keys() {}

    static List<String> child(List<String> key, String name) {
        return join(key, List.of(name));
    }

    static List<String> join(List<String> key, List<String> rest) {
        List<String> joined = new ArrayList<>(key);
        joined.addAll(rest);
        return List.copyOf(joined);
    }

    static List<String> parent(List<String> key) {
        return key.subList(0, key.size() - 1);
    }

    static String last(List<String> key) {
        return key.get(key.size() - 1);
    }

    static boolean isWithin(List<String> key, List<String> outer) {
        return key.size() >= outer.size() && key.subList(0, outer.size()).equals(outer);
    }

    /**
     * Writes a key of the Helm values as people do: {@code fuel.port}, or {@code hosts[].name} for a key in the items
     * of a list.
     */
    static String written(List<String> key) {
        return String.join(".", key).replace("." + Uses.EACH, "[]");
    }
}
