package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The user's own files that an upgrade is checked against.
 *
 * @param against the files or folders of the user's configuration, which are searched for the names that change
 * @param baseline the file that lists the changes which the user has already reviewed, or null
 * @param updateBaseline whether everything that fails the {@code --fail-on} check is added to that file, so that the
 *     check passes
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
