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

/** Records what a Helm chart's templates do with each key of the values, such as printing or testing it. */
final class Recorder {
    /**
     * Recording a Helm value's key costs this many steps of the analysis, so that the limit on steps also limits the
     * memory that is used.
     */
    private static final int STEPS_FOR_NEW_USE = 200;

    /**
     * How surely a key counts as used when the Helm template that is being analysed mentions it. Each constant is
     * weaker than the one before it.
     */
    enum Mode {
        CERTAIN,
        /**
         * The Helm template may never run, as in a subchart that is switched off, so its keys are only possibly used.
         */
        POSSIBLE,
        /**
         * The Helm template only prints errors or advice, as NOTES.txt does, so the keys that it mentions do not count
         * as used.
         */
        ASIDE
    }

    /**
     * The conditions under which a part of a Helm template is analysed.
     *
     * @param dormant whether the user's values switch that part off, as a false {@code .enabled} does
     */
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

    /**
     * Analyses a block of a Helm template that the user's values switch off, and marks the uses of keys in it as
     * inactive.
     */
    void runDormant(Runnable work) {
        boolean outer = dormant;
        dormant = true;
        work.run();
        dormant = outer;
    }

    void enterFile(String path) {
        file = path;
    }

    /**
     * Analyses a part of a Helm template with the given certainty that it runs. If the enclosing part is less certain,
     * that lower certainty stays in force.
     */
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

    /**
     * Analyses a part of a Helm template and records its keys as possibly used, even inside a template such as
     * NOTES.txt, whose keys normally do not count.
     */
    void runEvenIfAside(Runnable work) {
        Mode outer = mode;
        mode = Mode.POSSIBLE;
        work.run();
        mode = outer;
    }

    /**
     * Records that a Helm template uses the keys of the values that an expression may stand for. If it reads the whole
     * of a map that it built, the keys stored in that map are used too.
     */
    void use(Terms terms, Use use) {
        if (mode == Mode.ASIDE) {
            return;
        }
        visit(terms, use, dict -> true, key -> true);
    }

    /**
     * Records that a Helm template fails if a key is set. This counts in any template, because a {@code fail} in
     * NOTES.txt stops an upgrade too.
     */
    void refuse(Terms terms, Use refusal) {
        terms.only(ValuesKey.class).ifPresent(key -> certain.add(key.path(), refusal));
    }

    /**
     * Records that a Helm template passes values to something that the analysis cannot trace, so that any part of them
     * may be read.
     */
    void lose(Terms terms) {
        run(Mode.POSSIBLE, () -> use(terms, Use.PRINTED));
    }

    /**
     * Marks values as possibly read, as {@link #lose} does, but not a Helm chart's root context or its whole {@code
     * .Values}. This is for the argument of a template that is analysed separately with that context, such as the
     * second argument of {@code tpl}.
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
        // A Helm template may read all the values at once, for example to make a checksum. That does not show that the
        // chart supports any one key.
        boolean sweeping = anyKey || (use.readsAll() && isAllValues(key));
        // A "toYaml $" in a Helm template reads every key. In a block that is switched off it is ignored, or else no
        // key could ever be reported as no longer read.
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
