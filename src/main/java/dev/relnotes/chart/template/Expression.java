package dev.relnotes.chart.template;

import java.util.List;

/** What stands inside an action. A pipeline is written as nested calls: {@code a | f b} is the call {@code f b a}. */
sealed interface Expression {
    /** A string, without its quotes, or a number. */
    record Literal(String text) implements Expression {}

    /** The current value, which a template writes as a full stop. */
    record Dot() implements Expression {}

    /** A variable. Its name includes the dollar sign. */
    record Variable(String name) implements Expression {}

    /** One step of {@code .Values.fuel.port}. */
    record Field(Expression owner, String name) implements Expression {}

    /** A function's call. The words {@code true}, {@code false} and {@code nil} are calls without arguments. */
    record Call(String function, List<Expression> arguments) implements Expression {}

    /** A call such as {@code .Files.Get "rocket.conf"}, whose owner is {@code .Files}. */
    record MethodCall(Expression owner, List<Expression> arguments) implements Expression {}

    /** {@code $port := 80}, which declares its variable, or {@code $port = 80}, which does not. */
    record Assignment(List<String> variables, boolean declares, Expression value) implements Expression {}

    /** The expressions directly inside this one. */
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
