package dev.relnotes.chart.template;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A tree of the keys of a Helm chart's values, with what the templates do with each key. A key is a list of names,
 * because a name may hold dots.
 */
public final class Uses {
    /**
     * The wildcard in the path of a Helm value that stands for every element of a list or a map, as a template's {@code
     * range} visits them.
     */
    public static final String EACH = "\0each";

    /**
     * The wildcard in the path of a Helm value that stands for a name which the template computes, as in {@code index
     * .Values.tanks $name}.
     */
    static final String SOME = "\0some";

    private final Map<String, Uses> children = new HashMap<>();
    private final Set<Use> here = EnumSet.noneOf(Use.class);

    Uses() {}

    void add(List<String> key, Use use) {
        Uses node = this;
        for (String name : key) {
            node = node.children.computeIfAbsent(name, absent -> new Uses());
        }
        node.here.add(use);
    }

    /**
     * Whether the Helm templates read a key's own value: they test the key, or they read the whole of it or of a parent
     * key.
     */
    public boolean reads(List<String> key) {
        return readsAll(key) || has(key, Use.TESTED);
    }

    /**
     * Whether the Helm templates read the key, or one of its parent keys, with everything under it, as {@code toYaml}
     * does.
     */
    public boolean readsAll(List<String> key) {
        for (int length = 0; length <= key.size(); length++) {
            if (anyAt(key.subList(0, length), node -> node.here.stream().anyMatch(Use::readsAll))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the Helm templates read the key or any key under it. */
    public boolean readsPartOf(List<String> key) {
        return readsAll(key) || names(key);
    }

    /**
     * Whether the Helm templates read the key, or a key under it, by its name and not just as a part of a larger map.
     */
    public boolean names(List<String> key) {
        return anyAt(key, Uses::readsAnything);
    }

    /** Whether the Helm templates treat the key's value as a map, as {@code .Values.image.tag} treats {@code image}. */
    public boolean readsFieldOf(List<String> key) {
        return anyAt(
                key,
                node -> node.children.entrySet().stream()
                        .anyMatch(child ->
                                !isWildcard(child.getKey()) && child.getValue().readsAnything()));
    }

    public boolean has(List<String> key, Use use) {
        return anyAt(key, node -> node.here.contains(use));
    }

    /**
     * Whether the templates of another version of the Helm chart use a key, and everything under it, in exactly the
     * same ways.
     */
    public boolean sameAs(Uses other, List<String> key) {
        List<Uses> ours = at(key);
        List<Uses> theirs = other.at(key);
        return ours.size() == theirs.size()
                && ours.stream().allMatch(node -> theirs.stream().anyMatch(node::sameAs));
    }

    private boolean sameAs(Uses other) {
        if (!wholeUses().equals(other.wholeUses()) || children.size() != other.children.size()) {
            return false;
        }
        return children.entrySet().stream().allMatch(child -> {
            Uses theirs = other.children.get(child.getKey());
            return theirs != null && child.getValue().sameAs(theirs);
        });
    }

    private List<Use> wholeUses() {
        return here.stream().filter(Use::readsAll).toList();
    }

    private boolean readsAnything() {
        return here.stream().anyMatch(Use::reads) || children.values().stream().anyMatch(Uses::readsAnything);
    }

    private boolean anyAt(List<String> key, Predicate<Uses> test) {
        return at(key).stream().anyMatch(test);
    }

    /**
     * Returns the nodes in the tree of used Helm values that match a key, either by its exact names or through
     * wildcards.
     */
    private List<Uses> at(List<String> key) {
        List<Uses> nodes = List.of(this);
        for (String name : key) {
            List<Uses> next = new ArrayList<>();
            for (Uses node : nodes) {
                for (String candidate : isWildcard(name) ? List.of(EACH, SOME) : List.of(name, EACH, SOME)) {
                    Uses child = node.children.get(candidate);
                    if (child != null) {
                        next.add(child);
                    }
                }
            }
            nodes = next;
        }
        return nodes;
    }

    static boolean isWildcard(String name) {
        return name.equals(EACH) || name.equals(SOME);
    }
}
