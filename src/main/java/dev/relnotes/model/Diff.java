package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one project's upgrade, besides the entries that it brings.
 *
 * @param from null when two inputs were compared
 * @param alreadyHad entries left out because {@code from} has them
 * @param onlyInFrom entries that the upgrade may lose
 * @param reported whether it is a project of a report, so that {@code project} is its name in the manifest
 * @param error why this project of a report could not be compared, or null
 */
public record Diff(
        @Nullable String project,
        @Nullable String from,
        @Nullable String to,
        List<Gap> gaps,
        List<Row> alreadyHad,
        List<Row> onlyInFrom,
        boolean reported,
        @Nullable String error) {
    public Diff {
        gaps = List.copyOf(gaps);
        alreadyHad = List.copyOf(alreadyHad);
        onlyInFrom = List.copyOf(onlyInFrom);
    }

    /** Whether the notes of every release in the range were seen. */
    public boolean complete() {
        return gaps.isEmpty() && error == null;
    }

    public Diff withRows(List<Row> had, List<Row> lost) {
        return new Diff(project, from, to, gaps, had, lost, reported, error);
    }
}
