package dev.relnotes.chart.template;

/** What a Helm template does with a key of the chart's values. */
public enum Use {
    /**
     * The Helm template prints the value or computes with it, as in {@code quote .Values.name}. That reads everything
     * under the key.
     */
    PRINTED,
    /**
     * The Helm template writes the value out with its structure, as in {@code toYaml .Values.resources}. That reads
     * everything under the key.
     */
    SERIALIZED,
    /**
     * The Helm template only tests whether the key is set and not empty, as in {@code with .Values.tank}. That reads
     * nothing under the key.
     */
    TESTED,
    /**
     * The Helm template tests the value's type, as in {@code kindIs "string" .Values.engine}. That alone does not count
     * as reading the value.
     */
    TYPE_TESTED,
    /**
     * The Helm template fails with a message that the key is no longer supported, unless the value is empty. That does
     * not count as reading the value.
     */
    REFUSED_UNLESS_EMPTY,
    /**
     * The Helm template tests for the key with {@code hasKey}, and fails with a message that the key is no longer
     * supported even if its value is empty.
     */
    REFUSED;

    boolean readsAll() {
        return this == PRINTED || this == SERIALIZED;
    }

    boolean reads() {
        return readsAll() || this == TESTED;
    }
}
