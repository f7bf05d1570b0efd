package dev.relnotes.chart.template;

import java.util.List;

/** One part of a parsed template. */
sealed interface Node {
    /** What stands between two actions. Only whether it is all white space matters to the reader. */
    record Text(boolean blank) implements Node {}

    /** An action that prints its result, such as {@code {{ .Values.port }}}, or one that assigns a variable. */
    record Action(Expression expression) implements Node {}

    /** An {@code if} or a {@code with}. An {@code else if} is a branch of its own inside {@code otherwise}. */
    record Branch(Keyword keyword, Expression condition, List<Node> body, List<Node> otherwise, Guard guard)
            implements Node {}

    /** A {@code range}. The variables are none, the element's, or the key's and the element's. */
    record Range(List<String> variables, Expression collection, List<Node> body, List<Node> otherwise)
            implements Node {}

    /** A {@code break} or a {@code continue}. */
    record Jump() implements Node {}

    /** Whether the body of a branch can do nothing but {@code fail}, and if so why it fails. */
    enum Guard {
        NONE,
        /** Its message says that a key has been removed, renamed or the like. */
        KEY_IS_GONE,
        /** It fails whenever one key is set, and does not say why. */
        KEY_IS_SET,
        /** It fails for a missing or wrong setting, or for two settings together. */
        CONFLICT
    }

    enum Keyword {
        IF,
        WITH
    }
}
