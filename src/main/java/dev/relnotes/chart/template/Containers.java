package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Term.Dict;
import dev.relnotes.chart.template.Term.Sequence;
import dev.relnotes.chart.template.Term.Text;
import dev.relnotes.chart.template.Term.ValuesKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Models how Helm templates read and change maps and lists, both those in the chart's values and those that the
 * templates build.
 */
final class Containers {
    /**
     * The deepest nesting of a Helm value's key that is tracked. A deeper key comes from a template that calls itself,
     * and everything under it is taken to be read.
     */
    private static final int MAX_KEY_LENGTH = 24;

    private final Recorder recorder;
    private final Budget budget;
    private long births;
    private long oldestChanged = Long.MAX_VALUE;

    Containers(Recorder recorder, Budget budget) {
        this.recorder = recorder;
        this.budget = budget;
    }

    Dict newDict() {
        return new Dict(births++);
    }

    /** Models a list that a Helm template builds, when its possible items are known but their order is not. */
    Terms listOf(Terms items) {
        Dict list = newDict();
        list.unnamed = items;
        return Terms.of(list);
    }

    Terms copyOf(Terms original) {
        Dict copy = newDict();
        copy.merged = original;
        return Terms.of(copy);
    }

    /** Returns the possible results of the Helm template expression {@code index container name}. */
    Terms index(Terms container, Terms name) {
        recorder.use(name, Use.PRINTED);
        List<Terms> found = new ArrayList<>();
        for (Text text : name.texts()) {
            found.add(field(container, text.isExact() ? text.text() : Uses.SOME));
        }
        return Terms.union(found);
    }

    /**
     * Returns the possible elements of a list or a map in a Helm template, which are what {@code range} would visit.
     */
    Terms items(Terms container) {
        return field(container, Uses.EACH);
    }

    /**
     * Returns the possible results of the Helm template expression {@code container.name}. The name may be a wildcard
     * such as {@link Uses#EACH}, which stands for every element.
     */
    Terms field(Terms container, String name) {
        List<Terms> found = new ArrayList<>();
        Deque<Term> waiting = new ArrayDeque<>(container.all());
        Set<Dict> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            budget.spend(1);
            Term term = waiting.pop();
            if (term instanceof ValuesKey key) {
                found.add(child(key, name));
            } else if (term instanceof Sequence sequence) {
                found.addAll(itemsAt(sequence, name));
            } else if (!(term instanceof Dict dict)) {
                found.add(Terms.UNKNOWN);
            } else if (seen.add(dict)) {
                found.addAll(entriesAt(dict, name));
                waiting.addAll(dict.merged.all());
            }
        }
        found.forEach(terms -> budget.spend(terms.all().size()));
        return found.size() == 1 ? found.get(0) : Terms.union(found);
    }

    private Terms child(ValuesKey key, String name) {
        // AsMap and YAML are methods that Helm gives to .Values, and not keys of the values.
        if (name.equals("AsMap") || name.equals("YAML")) {
            return Terms.of(key);
        }
        if (key.path().size() >= MAX_KEY_LENGTH) {
            recorder.lose(Terms.of(key));
            return Terms.UNKNOWN;
        }
        return Terms.of(key.child(isPosition(name) ? Uses.SOME : name));
    }

    private static boolean isPosition(String name) {
        return !name.isEmpty() && name.length() < 9 && name.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    private static List<Terms> itemsAt(Sequence sequence, String name) {
        if (isPosition(name) && Integer.parseInt(name) < sequence.items.size()) {
            return List.of(sequence.items.get(Integer.parseInt(name)));
        }
        return sequence.items;
    }

    private static List<Terms> entriesAt(Dict dict, String name) {
        if (!Uses.isWildcard(name)) {
            return List.of(dict.entries.getOrDefault(name, Terms.NONE), dict.unnamed);
        }
        List<Terms> all = new ArrayList<>(dict.entries.values());
        all.add(dict.unnamed);
        return all;
    }

    /**
     * Models the Helm template function {@code set target name value}. If the target is a part of {@code .Values}, the
     * stored value is not tracked any further.
     */
    void set(Terms target, Terms name, Terms value) {
        recorder.use(name, Use.PRINTED);
        for (Term term : target.all()) {
            if (!(term instanceof Dict dict)) {
                recorder.lose(value);
                continue;
            }
            for (Text text : name.texts()) {
                if (text.isExact()) {
                    dict.entries.put(text.text(), add(dict, dict.entries.getOrDefault(text.text(), Terms.NONE), value));
                } else {
                    dict.unnamed = add(dict, dict.unnamed, value);
                }
            }
        }
    }

    /**
     * Models the Helm template function {@code merge target source}, which copies the keys of the source into the
     * target.
     */
    void merge(Terms target, Terms source) {
        for (Term term : target.all()) {
            if (term instanceof Dict dict) {
                dict.merged = add(dict, dict.merged, source);
            } else {
                recorder.loseAllButContext(source);
            }
        }
    }

    private Terms add(Dict owner, Terms present, Terms added) {
        Terms both = present.or(added);
        budget.spend(both.all().size());
        if (both.all().size() > present.all().size()) {
            oldestChanged = Math.min(oldestChanged, owner.birth);
        }
        return both;
    }

    /**
     * Analyses a piece of a Helm template, and returns whether it must be analysed again. That is so if {@code work}
     * returns true, or if it changed a map that existed before it started.
     */
    boolean needsAnotherPass(Supplier<Boolean> work) {
        long start = births;
        long outer = oldestChanged;
        oldestChanged = Long.MAX_VALUE;
        boolean asked = work.get();
        boolean changedOlderDict = oldestChanged < start;
        oldestChanged = Math.min(oldestChanged, outer);
        return asked || changedOlderDict;
    }
}
