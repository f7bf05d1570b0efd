package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Recorder.Mode;
import dev.relnotes.chart.template.Term.Dict;
import dev.relnotes.chart.template.Term.Sequence;
import dev.relnotes.chart.template.Term.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows calls from one template into another, and holds what the walks through one chart's templates share. */
final class Calls {
    /** A template that calls itself is followed this many levels deep. */
    private static final int MAX_RECURSION = 2;

    private record Included(String name, Terms argument, Mode mode) {}

    final Budget budget = new Budget();
    final Recorder recorder;
    final Containers containers;
    final Functions functions;

    private final boolean lacksSubchart;
    private final Map<String, List<Node>> definitions = new LinkedHashMap<>();
    private final Map<Included, Terms> followed = new HashMap<>();
    private final List<String> stack = new ArrayList<>();
    private final Set<String> templatesInLiterals = new LinkedHashSet<>();
    private boolean guessing;
    private boolean usesTpl;

    /** The first unit is the outermost chart. */
    Calls(List<Unit> units) {
        recorder = new Recorder(units.stream().map(Unit::key).collect(Collectors.toSet()), budget);
        containers = new Containers(recorder, budget);
        functions = new Functions(recorder, containers, new TypeTests(units.get(0).values(), recorder));
        lacksSubchart = units.stream().anyMatch(unit -> unit.state() == Unit.State.MISSING);
    }

    /** All charts of a release share one set of names. The first definition of a name counts. */
    void define(String name, List<Node> body) {
        definitions.putIfAbsent(name, body);
    }

    /** Forgets which calls were followed, so that the next pass follows them again. */
    void startPass() {
        followed.clear();
    }

    boolean usesTpl() {
        return usesTpl;
    }

    /** Keeps a string such as {@code "{{ .Values.port }}"}, which may find its way to {@code tpl}. */
    void noticeLiteral(String text) {
        if (recorder.mode() != Mode.ASIDE && text.contains("{{") && text.contains(".Values")) {
            templatesInLiterals.add(text);
        }
    }

    /** The strings that {@link #noticeLiteral} has kept since the last time. */
    List<String> takeTemplatesInLiterals() {
        List<String> texts = List.copyOf(templatesInLiterals);
        templatesInLiterals.clear();
        return texts;
    }

    Terms call(String function, List<Terms> arguments) {
        Terms first = Functions.at(arguments, 0);
        Terms second = Functions.at(arguments, 1);
        if (function.equals("include")) {
            recorder.use(first, Use.PRINTED);
            List<Terms> results = new ArrayList<>();
            for (Text name : first.texts()) {
                results.add(name.isExact() ? include(name.text(), second) : includeAnyOf(name, second));
            }
            return Terms.union(results);
        }
        if (function.equals("tpl")) {
            // TemplateReader follows every string that may be a template with the chart's context.
            usesTpl = true;
            recorder.use(first, Use.PRINTED);
            recorder.loseAllButContext(second);
            return Terms.UNKNOWN;
        }
        return functions.call(function, arguments);
    }

    private Terms include(String name, Terms argument) {
        List<Node> body = definitions.get(name);
        if (body == null) {
            // It may be a missing library chart's. Otherwise Helm would stop here, so the call is never reached.
            if (lacksSubchart) {
                recorder.lose(argument);
            }
            return Terms.UNKNOWN;
        }
        if (Collections.frequency(stack, name) >= MAX_RECURSION) {
            recorder.loseAllButContext(argument);
            return Terms.UNKNOWN;
        }
        Included call = new Included(name, argument, recorder.mode());
        Terms result = followed.get(call);
        if (result == null) {
            stack.add(name);
            result = Walk.through(body, argument, this);
            stack.remove(stack.size() - 1);
            if (argument.all().stream().noneMatch(Calls::isBuiltByTemplate)) {
                followed.put(call, result);
            }
        }
        return result;
    }

    /** Such a term is new at each call, or may have changed since the last, so its calls are not remembered. */
    private static boolean isBuiltByTemplate(Term term) {
        return term instanceof Sequence || (term instanceof Dict dict && !dict.isContext);
    }

    /** Follows a call whose name is computed, such as {@code printf "rocket.%s" $part}, into each template that fits. */
    private Terms includeAnyOf(Text name, Terms argument) {
        if (guessing || lacksSubchart) {
            recorder.loseAllButContext(argument);
        }
        if (!guessing) {
            guessing = true;
            budget.spend(definitions.size());
            for (String candidate : definitions.keySet()) {
                if (Strings.mayBe(name, candidate)) {
                    recorder.run(Mode.POSSIBLE, () -> include(candidate, argument));
                }
            }
            guessing = false;
        }
        return Terms.UNKNOWN;
    }
}
