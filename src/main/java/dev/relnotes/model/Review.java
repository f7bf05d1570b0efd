package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The user's own files that a diff or a report is held against.
 *
 * @param against the files or folders of their configuration, which are searched for the names that change
 * @param baseline the file that lists the items which they have already reviewed, or null
 * @param updateBaseline whether all that trips the gate is added to that file, so that the gate passes
 */
public record Review(List<String> against, @Nullable String baseline, boolean updateBaseline) {
    public static final Review NONE = new Review(List.of(), null, false);

    public Review {
        if (against.contains("")) {
            throw new RelnotesException("a path to search (--against) is empty; give it a value or leave it out");
        }
        against = List.copyOf(against);
    }
}
