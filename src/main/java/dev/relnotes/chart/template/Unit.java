package dev.relnotes.chart.template;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/**
 * A chart or one of its subcharts, as one release has it.
 *
 * @param key where its values are among those of the outermost chart, whose own key is empty
 * @param folder where its files are in the archive, such as {@code charts/db/}; empty for the outermost chart
 * @param files its own files, by their path from that folder
 * @param values its defaults, with what its parent and the user set merged over them
 * @param switches the keys that turn it on or off, from the {@code condition} and {@code tags} of its dependency
 */
public record Unit(
        String name,
        List<String> key,
        String folder,
        Map<String, byte[]> files,
        JsonNode values,
        List<List<String>> switches,
        State state) {

    /** A library chart has no condition, because it renders nothing that could be switched off. */
    boolean hasCondition() {
        return switches.stream().anyMatch(key -> !key.get(0).equals("tags"));
    }

    public enum State {
        ENABLED,
        /** The values switch it off. */
        DISABLED,
        /** Its parent declares it, but the archive does not have it. */
        MISSING,
        MISSING_AND_DISABLED;

        boolean isMissing() {
            return this == MISSING || this == MISSING_AND_DISABLED;
        }
    }
}
