package dev.relnotes.load;

import java.util.Map;

/** The files of a chart before and after its upgrade, or the reason why they could not be had. */
public sealed interface ChartPair {
    /**
     * The files of the old and of the new version of a Helm chart. Each map is keyed by the path from the chart's root,
     * such as "values.yaml" or "charts/db/values.yaml".
     */
    record Both(String name, Map<String, byte[]> before, Map<String, byte[]> after) implements ChartPair {}

    record Missing(String cause) implements ChartPair {}
}
