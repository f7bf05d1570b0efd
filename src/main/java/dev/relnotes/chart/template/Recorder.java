package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Term.Dict;
import dev.relnotes.chart.template.Term.Sequence;
import dev.relnotes.chart.template.Term.ValuesKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes down what the templates do with each key. */
final class Recorder {
    /** Recording a key costs this many steps, so that the limit on steps also limits the memory of the record. */
    private static final int STEPS_FOR_NEW_USE = 200;

    /** How much the uses count that are being met. Each mode is weaker than the one before it. */
    enum Mode {
        CERTAIN,
        /** The template may never run, as in a subchart that is switched off. */
        POSSIBLE,
        /** The template only complains or advises, as NOTES.txt does, and adds nothing to the release. */
        ASIDE
    }

    /** @param dormant whether the values at hand switch the block off, as they do under a false {@code .enabled} */
    record Circumstances(Mode mode, boolean dormant) {}

    private record Recorded(ValuesKey key, Use use, Circumstances circumstances) {}

    private final Uses certain = new Uses();
    private final Uses possible = new Uses();
    private final Uses active = new Uses();
    private final Set<Recorded> recorded = new HashSet<>();
    private final Set<List<String>> unitKeys;
    private final Budget budget;
    private Mode mode = Mode.CERTAIN;
    private boolean dormant;
    private String file = "";
    private @Nullable String readsEverything;

    Recorder(Set<List<String>> unitKeys, Budget budget) {
        this.unitKeys = unitKeys;
        this.budget = budget;
    }

    Reading reading() {
        return new Reading(certain, possible, active, readsEverything);
    }

    Mode mode() {
        return mode;
    }

    Circumstances circumstances() {
        return new Circumstances(mode, dormant);
    }

    /** Follows a block that the values at hand switch off. */
    void runDormant(Runnable work) {
        boolean outer = dormant;
        dormant = true;
        work.run();
        dormant = outer;
    }

    void enterFile(String path) {
        file = path;
    }

    /** Does the work in the given mode, or in the present one if that is weaker. */
    <T> T compute(Mode wanted, Supplier<T> work) {
        Mode outer = mode;
        if (wanted.compareTo(mode) > 0) {
            mode = wanted;
        }
        T result = work.get();
        mode = outer;
        return result;
    }

    void run(Mode wanted, Runnable work) {
        compute(wanted, () -> {
            work.run();
            return wanted;
        });
    }

    /** Records the work's uses as possible ones, whatever the present mode is. */
    void runEvenIfAside(Runnable work) {
        Mode outer = mode;
        mode = Mode.POSSIBLE;
        work.run();
        mode = outer;
    }

    /** Records a use of the keys among the terms. A use that reads all of a dict reads the keys inside it too. */
    void use(Terms terms, Use use) {
        if (mode == Mode.ASIDE) {
            return;
        }
        visit(terms, use, dict -> true, key -> true);
    }

    /** Records a refusal. It counts in any mode, because a {@code fail} in NOTES.txt stops an upgrade too. */
    void refuse(Terms terms, Use refusal) {
        terms.only(ValuesKey.class).ifPresent(key -> certain.add(key.path(), refusal));
    }

    /** Records that the terms go where the reader cannot follow, so that any part of them may be read. */
    void lose(Terms terms) {
        run(Mode.POSSIBLE, () -> use(terms, Use.PRINTED));
    }

    /**
     * As {@link #lose}, but leaves out a chart's context and its whole {@code .Values}. This is for what is handed to
     * a template that the reader follows with that context at another time, such as the second argument of {@code tpl}.
     */
    void loseAllButContext(Terms terms) {
        if (mode != Mode.ASIDE) {
            run(Mode.POSSIBLE, () -> visit(terms, Use.PRINTED, dict -> !dict.isContext, key -> !isAllValues(key)));
        }
    }

    private boolean isAllValues(ValuesKey key) {
        return unitKeys.contains(key.path());
    }

    private void visit(Terms terms, Use use, Predicate<Dict> opens, Predicate<ValuesKey> counts) {
        Deque<Term> waiting = new ArrayDeque<>(terms.all());
        Set<Term> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            budget.spend(1);
            Term term = waiting.pop();
            if (term instanceof ValuesKey key && counts.test(key)) {
                add(key, use);
            } else if (term instanceof Dict dict && opens.test(dict) && seen.add(dict)) {
                waiting.addAll(dict.merged.all());
                if (use.readsAll()) {
                    waiting.addAll(dict.unnamed.all());
                    dict.entries.values().forEach(entry -> waiting.addAll(entry.all()));
                }
            } else if (term instanceof Sequence sequence && use.readsAll() && seen.add(sequence)) {
                sequence.items.forEach(item -> waiting.addAll(item.all()));
            }
        }
    }

    private void add(ValuesKey key, Use use) {
        List<String> path = key.path();
        boolean anyKey = use.readsAll() && path.size() <= 1 && path.stream().allMatch(Uses::isWildcard);
        // A checksum of all the values changes with any key, but that does not show that the chart knows the key.
        boolean sweeping = anyKey || (use.readsAll() && isAllValues(key));
        // One stray "toYaml $" in a block that never runs must not hide every key that is no longer read.
        if ((sweeping && dormant) || !recorded.add(new Recorded(key, use, circumstances()))) {
            return;
        }
        budget.spend(STEPS_FOR_NEW_USE);
        possible.add(path, use);
        if (anyKey && readsEverything == null) {
            readsEverything = file;
        }
        if (!dormant) {
            active.add(path, use);
        }
        boolean namesNoKey = path.contains(Uses.SOME) || path.equals(List.of(Uses.EACH));
        if (mode == Mode.CERTAIN && !sweeping && !namesNoKey) {
            certain.add(path, use);
        }
        addToParentsGlobals(key, use);
    }

    /**
     * Helm copies {@code global} into each subchart, so a use of {@code db.global.zone} is one of {@code global.zone}.
     */
    private void addToParentsGlobals(ValuesKey key, Use use) {
        List<String> path = key.path();
        if (!path.isEmpty() && use.readsAll() && isAllValues(key)) {
            lose(Terms.of(key.child("global")));
        }
        int global = path.indexOf("global");
        if (global > 0 && unitKeys.contains(path.subList(0, global))) {
            List<String> inParent = new ArrayList<>(path);
            inParent.remove(global - 1);
            add(new ValuesKey(inParent), use);
        }
    }
}
