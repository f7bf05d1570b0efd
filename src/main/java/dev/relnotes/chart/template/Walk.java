package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Expression.Assignment;
import dev.relnotes.chart.template.Expression.Call;
import dev.relnotes.chart.template.Expression.Field;
import dev.relnotes.chart.template.Expression.Literal;
import dev.relnotes.chart.template.Expression.MethodCall;
import dev.relnotes.chart.template.Expression.Variable;
import dev.relnotes.chart.template.Recorder.Mode;
import dev.relnotes.chart.template.Term.Sequence;
import java.util.ArrayList;
import java.util.List;

/**
 * Analyses one call of one Helm template. It takes every branch, and tracks the possible values of {@code .} and of
 * each variable.
 */
final class Walk {
    private static final int CHARACTERS_IN_STEP = 32;

    private final Calls calls;
    private final Recorder recorder;
    private final Containers containers;
    private final Budget budget;
    private final Variables variables;

    /**
     * The possible values of the template's variables at each {@code break} and {@code continue} in the loops that are
     * being analysed.
     */
    private final List<List<Terms>> jumps = new ArrayList<>();

    private int outputs;
    private Terms lastOutput = Terms.UNKNOWN;

    private Walk(Calls calls) {
        this.calls = calls;
        this.recorder = calls.recorder;
        this.containers = calls.containers;
        this.budget = calls.budget;
        this.variables = new Variables(budget);
    }

    /**
     * Analyses the body of a Helm template. If a single expression prints all of its output, as in a helper that picks
     * a name, the possible values of that output are returned.
     */
    static Terms through(List<Node> body, Terms argument, Calls calls) {
        Walk walk = new Walk(calls);
        walk.variables.declare("$", argument);
        walk.block(body, argument);
        return walk.outputs == 1 ? Strings.join(List.of(walk.lastOutput)) : Terms.UNKNOWN;
    }

    private void block(List<Node> nodes, Terms dot) {
        budget.descend();
        int outerVariables = variables.count();
        for (Node node : nodes) {
            budget.spend(1);
            if (node instanceof Node.Action action) {
                action(action.expression(), dot);
            } else if (node instanceof Node.Branch branch) {
                branch(branch, dot);
            } else if (node instanceof Node.Range range) {
                range(range, dot);
            } else if (node instanceof Node.Jump) {
                jumps.add(variables.snapshot());
            } else {
                output(Terms.UNKNOWN);
            }
        }
        variables.keep(outerVariables);
        budget.ascend();
    }

    private void output(Terms printed) {
        outputs++;
        lastOutput = printed;
    }

    private void action(Expression expression, Terms dot) {
        Terms result = evaluate(expression, dot);
        if (!(expression instanceof Assignment)) {
            recorder.use(result, Use.PRINTED);
            output(result);
        }
    }

    private void branch(Node.Branch branch, Terms dot) {
        int outerVariables = variables.count();
        boolean guards = branch.guard() != Node.Guard.NONE;
        Mode mode = guards ? Mode.ASIDE : Mode.CERTAIN;
        Terms condition = recorder.compute(mode, () -> {
            Terms tested = evaluate(branch.condition(), dot);
            recorder.use(tested, Use.TESTED);
            return tested;
        });
        if (guards) {
            recorder.run(Mode.ASIDE, () -> guard(branch, dot));
        }
        List<Runnable> ways = new ArrayList<>();
        if (!condition.equals(Terms.FALSE)) {
            Terms inner = branch.keyword() == Node.Keyword.WITH ? condition : dot;
            ways.add(under(branch.condition(), dot, () -> recorder.run(mode, () -> block(branch.body(), inner))));
        }
        if (!condition.equals(Terms.TRUE)) {
            ways.add(() -> block(branch.otherwise(), dot));
        }
        eitherOf(ways);
        variables.keep(outerVariables);
    }

    /**
     * Wraps the analysis of a Helm template's block so that its uses of keys are marked as inactive if the user's
     * values make the block's condition false.
     */
    private Runnable under(Expression condition, Terms dot, Runnable block) {
        return isOff(condition, dot) ? () -> recorder.runDormant(block) : block;
    }

    private boolean isOff(Expression condition, Terms dot) {
        if (!(condition instanceof Call call)) {
            boolean isPlainKey = condition instanceof Field || condition instanceof Variable;
            return isPlainKey && calls.types.isEmpty(evaluate(condition, dot));
        }
        return switch (call.function()) {
            case "and" -> call.arguments().stream().anyMatch(argument -> isOff(argument, dot));
            case "or" -> call.arguments().stream().allMatch(argument -> isOff(argument, dot));
            default -> false;
        };
    }

    /**
     * Analyses a block of a Helm template that only calls {@code fail}. A check of two settings together, such as
     * {@code if and .Values.a (not .Values.b)}, counts as reading both: the user may have set one just to pass the
     * check, and must not be told to remove it.
     */
    private void guard(Node.Branch branch, Terms dot) {
        if (branch.guard() == Node.Guard.KEY_IS_GONE) {
            refuse(branch.condition(), dot);
        } else if (branch.guard() == Node.Guard.CONFLICT) {
            recorder.runEvenIfAside(() -> recorder.use(evaluate(branch.condition(), dot), Use.TESTED));
        }
    }

    /**
     * Records the keys that a Helm template refuses: each key that is enough by itself to make the condition of a
     * {@code fail} block true.
     */
    private void refuse(Expression condition, Terms dot) {
        if (!(condition instanceof Call call)) {
            recorder.refuse(evaluate(condition, dot), Use.REFUSED_UNLESS_EMPTY);
        } else if (call.function().equals("or")) {
            call.arguments().forEach(alternative -> refuse(alternative, dot));
        } else if (call.function().equals("hasKey") && call.arguments().size() == 2) {
            List<Terms> arguments = evaluateAll(call.arguments(), dot);
            recorder.refuse(containers.index(arguments.get(0), arguments.get(1)), Use.REFUSED);
        }
    }

    /**
     * Analyses each branch of a Helm template from the same starting state. Afterwards a variable may hold whatever any
     * of the branches left in it.
     */
    private void eitherOf(List<Runnable> ways) {
        List<Terms> start = variables.snapshot();
        List<List<Terms>> ends = new ArrayList<>();
        for (Runnable way : ways) {
            variables.restore(start);
            way.run();
            ends.add(variables.snapshot());
        }
        ends.forEach(variables::join);
    }

    private void range(Node.Range range, Terms dot) {
        Terms collection = evaluate(range.collection(), dot);
        List<Runnable> ways = new ArrayList<>();
        boolean spelledOut =
                !collection.all().isEmpty() && collection.all().stream().allMatch(Sequence.class::isInstance);
        if (spelledOut) {
            for (Term list : collection.all()) {
                ways.add(() -> ((Sequence) list).items.forEach(item -> turn(range, item)));
            }
        } else {
            Terms item = calls.functions.visited(collection);
            ways.add(under(range.collection(), dot, () -> anyNumberOfTurns(range, item)));
        }
        if (!spelledOut || !range.otherwise().isEmpty()) {
            ways.add(() -> block(range.otherwise(), dot));
        }
        int outerJumps = jumps.size();
        eitherOf(ways);
        List<List<Terms>> ownJumps = jumps.subList(outerJumps, jumps.size());
        ownJumps.forEach(variables::join);
        ownJumps.clear();
    }

    /**
     * Analyses a Helm template's {@code range} loop whose number of turns is unknown. The body is analysed again if it
     * changed a variable or a map, because a later turn may read what an earlier one stored.
     */
    private void anyNumberOfTurns(Node.Range range, Terms item) {
        List<Terms> start = variables.snapshot();
        int outputsBefore = outputs;
        boolean changed = containers.needsAnotherPass(() -> {
            turn(range, item);
            variables.join(start);
            return !variables.snapshot().equals(start);
        });
        if (changed) {
            List<Terms> afterOne = variables.snapshot();
            turn(range, item);
            variables.join(afterOne);
        }
        // A template's loop may print its body many times, so its whole output is unknown even if that of one turn is
        // known.
        if (outputs > outputsBefore) {
            output(Terms.UNKNOWN);
        }
    }

    private void turn(Node.Range range, Terms item) {
        int outerVariables = variables.count();
        int outerJumps = jumps.size();
        List<String> names = range.variables();
        for (int i = 0; i < names.size(); i++) {
            boolean isKey = i < names.size() - 1;
            variables.declare(names.get(i), isKey ? Terms.UNKNOWN : item);
        }
        block(range.body(), item);
        variables.keep(outerVariables);
        jumps.subList(outerJumps, jumps.size()).forEach(variables::join);
    }

    private List<Terms> evaluateAll(List<Expression> expressions, Terms dot) {
        List<Terms> results = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            results.add(evaluate(expression, dot));
        }
        return results;
    }

    private Terms evaluate(Expression expression, Terms dot) {
        budget.descend();
        Terms result = resultOf(expression, dot);
        budget.spend(result.all().size());
        budget.ascend();
        return result;
    }

    private Terms resultOf(Expression expression, Terms dot) {
        if (expression instanceof Field field) {
            return containers.field(evaluate(field.owner(), dot), field.name());
        }
        if (expression instanceof Call call) {
            return calls.call(call.function(), evaluateAll(call.arguments(), dot));
        }
        if (expression instanceof Literal literal) {
            budget.spend(literal.text().length() / CHARACTERS_IN_STEP);
            calls.noticeLiteral(literal.text());
            return Terms.text(literal.text());
        }
        if (expression instanceof Variable variable) {
            return variables.get(variable.name());
        }
        if (expression instanceof Assignment assignment) {
            return assign(assignment, evaluate(assignment.value(), dot));
        }
        if (expression instanceof MethodCall call) {
            recorder.lose(evaluate(call.owner(), dot));
            recorder.use(Terms.union(evaluateAll(call.arguments(), dot)), Use.PRINTED);
            return Terms.UNKNOWN;
        }
        return dot;
    }

    private Terms assign(Assignment assignment, Terms value) {
        for (String name : assignment.variables()) {
            if (assignment.declares()) {
                variables.declare(name, value);
            } else {
                variables.assign(name, value);
            }
        }
        return value;
    }
}
