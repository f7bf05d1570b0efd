package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the lines with which a pull request starts to override a version that stands in another file. Such a line
 * upgrades a package although no version was edited, so there is no old version in the diff to pair it with.
 */
public final class Overrides {
    private Overrides() {}

    /**
     * Returns the numbers of the new lines that hold the version in a patch of a Flux HelmRelease, a {@code newTag} of
     * kustomize, or an {@code image.tag} that overrides a chart's. A tag in a new file is left out, because it belongs
     * to a newly added application.
     */
    public static List<Integer> addedTo(RepoFile before, RepoFile after) {
        boolean isNewFile = before.text().isEmpty();
        return after.documents().stream()
                .flatMap(document -> Trees.mappings(document).stream())
                .flatMap(
                        mapping -> Stream.concat(patchedVersion(mapping), isNewFile ? Stream.empty() : ownTag(mapping)))
                .map(Value::textLine)
                .filter(line -> !before.lines().contains(after.line(line)))
                .toList();
    }

    private static Stream<Value> ownTag(Value mapping) {
        boolean overridesChartsImage = mapping.name().equals("image") && !mapping.has("repository");
        return mapping.at(overridesChartsImage ? "tag" : "newTag").each().stream()
                .filter(tag -> !"".equals(tag.content()));
    }

    /** A HelmRelease that does not say where its chart comes from is a patch of one that does. */
    private static Stream<Value> patchedVersion(Value mapping) {
        Value chart = mapping.at("spec").at("chart").at("spec");
        boolean isPatch = "HelmRelease".equals(mapping.find("kind")) && !chart.has("sourceRef");
        return isPatch && chart.has("version") ? Stream.of(chart.at("version")) : Stream.empty();
    }
}
