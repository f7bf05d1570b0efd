package dev.relnotes.chart.template;

/** What a template does with a key. */
public enum Use {
    /** It prints the value, or computes with it: {@code quote .Values.name}. That reads all that is under the key. */
    PRINTED,
    /** It writes the value out with its structure: {@code toYaml .Values.resources}. That reads all of it too. */
    SERIALIZED,
    /** It asks whether the key is there or empty: {@code with .Values.tank}. That reads nothing under the key. */
    TESTED,
    /** It asks for the type: {@code kindIs "string" .Values.engine}. That alone does not read the value. */
    TYPE_TESTED,
    /** It stops with a message that the key is gone, if the value is not empty. That is no reading either. */
    REFUSED_UNLESS_EMPTY,
    /** It stops with such a message if the key is there at all, which it asks with {@code hasKey}. */
    REFUSED;

    boolean readsAll() {
        return this == PRINTED || this == SERIALIZED;
    }

    boolean reads() {
        return readsAll() || this == TESTED;
    }
}
