package dev.relnotes.chart.template;

import dev.relnotes.chart.template.Expression.Assignment;
import dev.relnotes.chart.template.Expression.Call;
import dev.relnotes.chart.template.Expression.Literal;
import dev.relnotes.chart.template.Node.Guard;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises the parts of Helm templates that only raise errors. With {@code if .Values.oldPad} followed by {@code
 * fail}, a chart mentions a key only because it no longer supports that key.
 */
final class Guards {
    private static final Pattern SAYS_GONE =
            Pattern.compile("(?i)removed|renamed|moved|replaced|deprecated|no longer|any ?more");
    private static final Pattern REACHES_OUTSIDE = Pattern.compile("include|tpl|set|unset|(must)?[mM]erge.*");

    private Guards() {}

    static Guard of(Expression condition, List<Node> body) {
        if (!onlyFails(body)) {
            return Guard.NONE;
        }
        if (body.stream().anyMatch(node -> node instanceof Node.Action action && saysGone(action.expression()))) {
            return Guard.KEY_IS_GONE;
        }
        if (condition instanceof Call call
                && !call.function().equals("or")
                && !call.function().equals("hasKey")) {
            return Guard.CONFLICT;
        }
        boolean needsSecondKey =
                body.stream().anyMatch(node -> node instanceof Node.Branch inner && inner.guard() != Guard.KEY_IS_GONE);
        return needsSecondKey ? Guard.CONFLICT : Guard.KEY_IS_SET;
    }

    private static boolean onlyFails(List<Node> body) {
        if (body.stream().anyMatch(Guards::isFail)) {
            return true;
        }
        List<Node> parts = body.stream().filter(node -> !isBlank(node)).toList();
        return !parts.isEmpty() && parts.stream().allMatch(Guards::isGuardAlone);
    }

    private static boolean isGuardAlone(Node node) {
        return node instanceof Node.Branch branch
                && branch.guard() != Guard.NONE
                && branch.otherwise().isEmpty();
    }

    private static boolean saysGone(Expression expression) {
        if (expression instanceof Literal literal) {
            return SAYS_GONE.matcher(literal.text()).find();
        }
        return expression.parts().stream().anyMatch(Guards::saysGone);
    }

    /**
     * Whether a Helm template prints nothing and changes nothing, like one that only gathers error messages and then
     * calls {@code fail} with them.
     */
    static boolean rendersNothing(List<Node> block) {
        return block.stream().allMatch(Guards::rendersNothing);
    }

    private static boolean rendersNothing(Node node) {
        if (node instanceof Node.Branch branch) {
            return staysInside(branch.condition())
                    && rendersNothing(branch.body())
                    && rendersNothing(branch.otherwise());
        }
        if (node instanceof Node.Range range) {
            return staysInside(range.collection()) && rendersNothing(range.body()) && rendersNothing(range.otherwise());
        }
        if (node instanceof Node.Action action && action.expression() instanceof Assignment assignment) {
            return staysInside(assignment);
        }
        return isFail(node) || isBlank(node);
    }

    private static boolean staysInside(Expression expression) {
        if (expression instanceof Call call
                && REACHES_OUTSIDE.matcher(call.function()).matches()) {
            return false;
        }
        return expression.parts().stream().allMatch(Guards::staysInside);
    }

    private static boolean isBlank(Node node) {
        return node instanceof Node.Text text && text.blank();
    }

    private static boolean isFail(Node node) {
        return node instanceof Node.Action action
                && action.expression() instanceof Call call
                && call.function().equals("fail");
    }
}
