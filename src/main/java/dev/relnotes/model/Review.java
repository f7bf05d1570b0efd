package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is the user's own in a diff or a report.
 *
 * @param against their configuration, as files or folders; it fills each item's hits
 * @param baseline the file of what they have reviewed, or null
 * @param updateBaseline whether all that trips the gate is added to that file, so that the gate passes
 */
public record Review(List<String> against, @Nullable String baseline, boolean updateBaseline) {
    public static final Review NONE = new Review(List.of(), null, false);

    public Review {
        against = List.copyOf(against);
    }
}
