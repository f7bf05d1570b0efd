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

/**
 * Follows the calls from one Helm template into another, and holds the state that is shared while one chart's templates
 * are analysed.
 */
final class Calls {
    /** A template that calls itself is followed this many levels deep. */
    private static final int MAX_RECURSION = 2;

    /**
     * The most Helm templates to try for calls whose template name is computed. Each such call is followed into every
     * template that may fit, so nested calls multiply the number.
     */
    private static final int MAX_GUESSES = 2_000;

    private record Included(String name, Terms argument, Recorder.Circumstances circumstances) {}

    final Budget budget = new Budget();
    final Recorder recorder;
    final Containers containers;
    final Functions functions;
    final TypeTests types;

    private final boolean lacksSubchart;
    private final boolean mayLackLibrary;
    private final Map<String, List<Node>> definitions = new LinkedHashMap<>();
    private final Map<Included, Terms> followed = new HashMap<>();
    private final List<String> stack = new ArrayList<>();
    private final Set<String> templatesInLiterals = new LinkedHashSet<>();
    private long guesses = 1;
    private boolean usesTpl;

    /** Takes a Helm chart and its subcharts. The outermost chart must be the first in the list. */
    Calls(List<Unit> units) {
        recorder = new Recorder(units.stream().map(Unit::key).collect(Collectors.toSet()), budget);
        containers = new Containers(recorder, budget);
        types = new TypeTests(units.get(0).values(), recorder);
        functions = new Functions(recorder, containers, types);
        lacksSubchart = units.stream().anyMatch(unit -> unit.state().isMissing());
        mayLackLibrary = units.stream().anyMatch(unit -> unit.state() == Unit.State.MISSING && !unit.hasCondition());
    }

    /**
     * Registers a named Helm template. A chart and its subcharts share one set of names, and the first definition of a
     * name counts.
     */
    void define(String name, List<Node> body) {
        definitions.putIfAbsent(name, body);
    }

    /**
     * Forgets which calls of Helm templates were analysed, so that the next pass over the chart analyses them again.
     */
    void startPass() {
        followed.clear();
    }

    boolean usesTpl() {
        return usesTpl;
    }

    /**
     * Remembers a string literal such as {@code "{{ .Values.port }}"} for later analysis, because the chart may render
     * it with Helm's {@code tpl} function.
     */
    void noticeLiteral(String text) {
        if (recorder.mode() != Mode.ASIDE && text.contains("{{") && text.contains(".Values")) {
            templatesInLiterals.add(text);
        }
    }

    /**
     * Returns and forgets the string literals that may be Helm templates, which {@link #noticeLiteral} has collected.
     */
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
            // The text that is passed to Helm's tpl is not analysed here, because TemplateReader separately analyses
            // every string of the chart that may be a template.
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
            includeFromMissingSubchart(argument);
            return Terms.UNKNOWN;
        }
        if (Collections.frequency(stack, name) >= MAX_RECURSION) {
            recorder.loseAllButContext(argument);
            return Terms.UNKNOWN;
        }
        Included call = new Included(name, argument, recorder.circumstances());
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

    /**
     * Handles a call of a Helm template that may be defined in a subchart which the archive lacks. A missing library
     * chart may read any value that is passed to it. Any other missing subchart is assumed only to supply names. If no
     * subchart is missing, Helm would fail at the unknown template, so the call is taken to be unreachable.
     */
    private void includeFromMissingSubchart(Terms argument) {
        if (mayLackLibrary) {
            recorder.lose(argument);
        } else if (lacksSubchart) {
            recorder.loseAllButContext(argument);
        }
    }

    /**
     * Whether an argument is a list or a map that a Helm template built. Such an argument may differ from one call to
     * the next, so the result of a call with it is not cached.
     */
    private static boolean isBuiltByTemplate(Term term) {
        return term instanceof Sequence || (term instanceof Dict dict && !dict.isContext);
    }

    /**
     * Analyses a call of a Helm template whose name is computed, such as {@code printf "rocket.%s" $part}, by following
     * it into each template whose name fits.
     */
    private Terms includeAnyOf(Text name, Terms argument) {
        includeFromMissingSubchart(argument);
        budget.spend(definitions.size());
        List<String> candidates = definitions.keySet().stream()
                .filter(candidate -> Strings.mayBe(name, candidate))
                .toList();
        if (guesses * candidates.size() > MAX_GUESSES) {
            recorder.lose(argument);
            return Terms.UNKNOWN;
        }
        long outerGuesses = guesses;
        guesses *= candidates.size();
        candidates.forEach(candidate -> recorder.run(Mode.POSSIBLE, () -> guess(candidate, argument)));
        guesses = outerGuesses;
        return Terms.UNKNOWN;
    }

    private void guess(String name, Terms argument) {
        if (stack.contains(name)) {
            recorder.loseAllButContext(argument);
        } else {
            include(name, argument);
        }
    }
}
