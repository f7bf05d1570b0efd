package dev.relnotes.chart.template;

import org.jspecify.annotations.Nullable;

/**
 * Which keys of its values a Helm chart's templates use. A key is reported as no longer read only if the old chart
 * certainly uses it and the new chart cannot possibly use it, so a doubt about either chart reports nothing.
 *
 * @param certain the uses that the analysis traced from start to end
 * @param possible the certain uses, and every key that was passed to something that the analysis cannot trace
 * @param active the possible uses outside the blocks that the user's values switch off
 * @param readsEverything the name of a template that may read any key at all, as {@code toYaml .Values} does; null if
 *     none does
 */
public record Reading(
        Uses certain, Uses possible, Uses active, @Nullable String readsEverything) {}
