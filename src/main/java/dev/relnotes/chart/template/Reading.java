package dev.relnotes.chart.template;

import org.jspecify.annotations.Nullable;

/**
 * What the templates of a chart do with its values. A key is no longer read if the old chart's {@code certain} uses
 * have it and the new chart's {@code possible} uses do not, so doubt on either side reports nothing.
 *
 * @param certain the uses that the reader followed from start to end
 * @param possible those, and everything that was handed to something that the reader cannot follow
 * @param active the possible uses outside the blocks that the values at hand switch off
 * @param readsEverything a template that may read any key at all, as {@code toYaml .Values} does; null if none does
 */
public record Reading(
        Uses certain, Uses possible, Uses active, @Nullable String readsEverything) {}
