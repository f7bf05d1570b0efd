package dev.relnotes.chart.template;

import java.util.List;

/**
 * An expression between the double braces of a Go template. A pipeline is stored as nested calls, so {@code a | f b} is
 * the call {@code f b a}.
 */
sealed interface Expression {
    /** A literal in a Go template: a string, stored without its quotes, or a number. */
    record Literal(String text) implements Expression {}

    /** The expression {@code .} in a Go template, which stands for the current value. */
    record Dot() implements Expression {}

    /** A variable in a Go template, such as {@code $port}. The name includes the dollar sign. */
    record Variable(String name) implements Expression {}

    /**
     * The access to one field in a Go template. In {@code .Values.fuel.port}, the last access has the owner {@code
     * .Values.fuel} and the name "port".
     */
    record Field(Expression owner, String name) implements Expression {}

    /**
     * A function call in a Go template. The words {@code true}, {@code false} and {@code nil} are stored as calls
     * without arguments.
     */
    record Call(String function, List<Expression> arguments) implements Expression {}

    /** A method call in a Helm template, such as {@code .Files.Get "rocket.conf"}, whose owner is {@code .Files}. */
    record MethodCall(Expression owner, List<Expression> arguments) implements Expression {}

    /**
     * An assignment in a Go template: {@code $port := 80}, which declares its variable, or {@code $port = 80}, which
     * does not.
     */
    record Assignment(List<String> variables, boolean declares, Expression value) implements Expression {}

    /** Returns the direct subexpressions of this template expression, such as the arguments of a call. */
    default List<Expression> parts() {
        if (this instanceof Call call) {
            return call.arguments();
        }
        if (this instanceof MethodCall call) {
            return call.arguments();
        }
        if (this instanceof Field field) {
            return List.of(field.owner());
        }
        if (this instanceof Assignment assignment) {
            return List.of(assignment.value());
        }
        return List.of();
    }
}
