package dev.relnotes.upgrades;

import dev.relnotes.model.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one project's notes are, and how they are read and judged.
 *
 * @param app for a chart, the sources of the notes of the software that it installs
 * @param listed whether a manifest lists it. Only unlisted packages of one repository may be merged into one project.
 */
public record Project(
        String name,
        List<String> sources,
        List<String> app,
        Reading reading,
        Selection selection,
        Settings settings,
        boolean listed) {
    /** The manifest's {@code tag-prefix}, {@code project}, {@code as-version} and {@code format}. */
    public record Reading(
            @Nullable String tagPrefix,
            @Nullable String repository,
            @Nullable String asVersion,
            @Nullable Format format) {}

    /** The manifest's {@code components}, and its {@code accept} split into pull request numbers and ids of items. */
    public record Selection(List<String> components, List<Integer> acceptedPrs, List<String> acceptedIds) {}

    /** A project that no manifest lists. */
    public static Project of(String name, List<String> sources, Settings settings, List<String> acceptedIds) {
        Selection selection = new Selection(List.of(), List.of(), acceptedIds);
        return new Project(name, sources, List.of(), new Reading(null, null, null, null), selection, settings, false);
    }

    Project withSources(List<String> own, List<String> ofApp) {
        return new Project(name, own, ofApp, reading, selection, settings, listed);
    }

    Project named(String other) {
        return new Project(other, sources, app, reading, selection, settings, listed);
    }
}
