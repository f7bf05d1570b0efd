package dev.relnotes.chart.template;

import java.util.List;

/** One part of a parsed Go template, such as plain text, an expression or an {@code if} block. */
sealed interface Node {
    /**
     * The plain text between two expressions of a Go template. The analysis needs to know only whether it is all white
     * space.
     */
    record Text(boolean blank) implements Node {}

    /**
     * An expression of a Go template that prints its result, such as {@code {{ .Values.port }}}, or that assigns a
     * variable.
     */
    record Action(Expression expression) implements Node {}

    /**
     * An {@code if} or {@code with} block of a Go template. An {@code else if} is stored as a nested block inside
     * {@code otherwise}.
     */
    record Branch(Keyword keyword, Expression condition, List<Node> body, List<Node> otherwise, Guard guard)
            implements Node {}

    /**
     * A {@code range} loop of a Go template. It declares no variable, one for the element, or two for the key and the
     * element.
     */
    record Range(List<String> variables, Expression collection, List<Node> body, List<Node> otherwise)
            implements Node {}

    /** A {@code break} or a {@code continue} in a loop of a Go template. */
    record Jump() implements Node {}

    /** Whether an {@code if} block in a Helm template does nothing but call {@code fail}, and if so, why it fails. */
    enum Guard {
        NONE,
        /** The Helm template fails with a message which says that a key has been removed, renamed or the like. */
        KEY_IS_GONE,
        /** The Helm template fails whenever a certain key is set, and its message does not say that the key is gone. */
        KEY_IS_SET,
        /** The Helm template fails because a setting is missing or wrong, or because two settings are used together. */
        CONFLICT
    }

    enum Keyword {
        IF,
        WITH
    }
}
