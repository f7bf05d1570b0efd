package dev.relnotes.upgrades;

import dev.relnotes.model.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one project's release notes are, and how they are read and judged.
 *
 * @param app for a Helm chart, the sources of the notes of the software that the chart installs
 * @param listed whether relnotes.yaml lists the project. Packages of one repository are merged into one project only if
 *     they are not listed.
 */
public record Project(
        String name,
        List<String> sources,
        List<String> app,
        Reading reading,
        Selection selection,
        Settings settings,
        boolean listed) {
    /**
     * How one project's notes are read, as set in relnotes.yaml by {@code tag-prefix}, {@code project}, {@code
     * as-version} and {@code format}.
     */
    public record Reading(
            @Nullable String tagPrefix,
            @Nullable String repository,
            @Nullable String asVersion,
            @Nullable Format format) {}

    /**
     * The components that the user cares about in one project, and the changes that they have accepted, as set in
     * relnotes.yaml by {@code components} and {@code accept}. A change is accepted by its pull request's number or by
     * its id.
     */
    public record Selection(List<String> components, List<Integer> acceptedPrs, List<String> acceptedIds) {}

    /** Makes a project that relnotes.yaml does not list, such as a package that was found in a pull request. */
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
