package dev.relnotes.chart.template;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * A Helm chart or one of its subcharts, with the values that it gets in one installation.
 *
 * @param key the path to this chart's values within those of the outermost chart, whose own path is empty
 * @param folder the chart's folder in the archive, such as {@code charts/db/}; empty for the outermost chart
 * @param files the chart's own files, by their path from that folder
 * @param values the chart's defaults, with what its parent and the user set merged over them
 * @param switches the keys that turn the chart on or off, from the {@code condition} and {@code tags} that its parent
 *     declares
 */
public record Unit(
        String name,
        List<String> key,
        String folder,
        Map<String, byte[]> files,
        JsonNode values,
        List<List<String>> switches,
        State state) {

    /**
     * Whether the parent chart declares a {@code condition} that switches this subchart on or off. A Helm library chart
     * has none, because it renders nothing that could be switched off.
     */
    boolean hasCondition() {
        return switches.stream().anyMatch(key -> !key.get(0).equals("tags"));
    }

    public enum State {
        ENABLED,
        /** The Helm values switch the subchart off. */
        DISABLED,
        /** The parent chart declares the subchart as a dependency, but the chart's archive does not contain it. */
        MISSING,
        MISSING_AND_DISABLED;

        boolean isMissing() {
            return this == MISSING || this == MISSING_AND_DISABLED;
        }
    }
}
