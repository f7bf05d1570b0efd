package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the kustomize patches that change a Flux HelmRelease. A repository often has the release in a folder such as
 * {@code base}, and a patch with further values in a folder for each cluster.
 */
final class FluxPatches {
    private FluxPatches() {}

    /**
     * Returns the patches of a release, in one list for each folder that has any. A patch is a part of a HelmRelease,
     * or an item of {@code patches} whose {@code target} names the release. A folder that pins a version of its own is
     * left out, because the release's upgrade does not reach it.
     */
    static Collection<List<Value>> of(Value release, Revision revision) {
        String name = Trees.nameOf(release);
        List<Value> whole = revision.resources("HelmRelease", name).stream()
                .filter(other -> Trees.nameOf(other).equals(name) && namesItsChart(other))
                .toList();
        return revision.pathsOfKind("HelmRelease").stream()
                .map(revision::file)
                .filter(file -> file.hasName(name))
                .flatMap(file -> patchesIn(file, release))
                .filter(patch -> reaches(patch, release, whole, revision))
                .collect(Collectors.groupingBy(
                        patch -> RepoPaths.folder(patch.origin()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(overlay ->
                        overlay.stream().flatMap(FluxPatches::partsOf).noneMatch(FluxPatches::pinsVersion))
                .toList();
    }

    /**
     * Whether a patch is applied to this release and not to another of its name. The kustomization beside the patch
     * tells that. Without one, the patch belongs to the nearest of the namesakes.
     */
    private static boolean reaches(Value patch, Value release, List<Value> namesakes, Revision revision) {
        Kustomizations kustomizations = new Kustomizations(revision);
        String folder = RepoPaths.folder(patch.origin());
        if (kustomizations.listsResources(folder)) {
            return kustomizations.includes(folder, release.origin());
        }
        return Trees.allNearest(namesakes, patch.origin()).stream()
                .anyMatch(nearest -> nearest.origin().equals(release.origin()));
    }

    private static Stream<Value> patchesIn(RepoFile file, Value release) {
        List<Value> mappings = file.documents().stream()
                .flatMap(document -> Trees.mappings(document).stream())
                .toList();
        List<Value> targeted = mappings.stream()
                .filter(item -> item.has("patch") && isAbout(release, item.at("target"), item.at("target")))
                .toList();
        Stream<Value> named = mappings.stream()
                .filter(part -> part.has("spec") && !namesItsChart(part) && isAbout(release, part, part.at("metadata")))
                .filter(part ->
                        targeted.stream().noneMatch(item -> Regions.of(item).contains(part.line())));
        return Stream.concat(targeted.stream(), named);
    }

    private static boolean isAbout(Value release, Value withKind, Value withName) {
        return "HelmRelease".equals(withKind.find("kind"))
                && Trees.nameOf(release).equals(withName.find("name"))
                && Trees.mayBeSame(withName.find("namespace"), Trees.namespaceOf(release));
    }

    /** Returns what a patch is made of: parts of a HelmRelease, and the operations of a JSON patch. */
    static Stream<Value> partsOf(Value patch) {
        if (!patch.has("patch")) {
            return Stream.of(patch);
        }
        return Trees.embedded(patch.at("patch")).stream().flatMap(document -> document.each().stream());
    }

    private static boolean namesItsChart(Value release) {
        Value spec = release.at("spec");
        return spec.has("chartRef") || spec.at("chart").at("spec").has("sourceRef");
    }

    private static boolean pinsVersion(Value part) {
        return part.at("spec").at("chart").at("spec").has("version")
                || Trees.text(part, "path").equals("/spec/chart/spec/version");
    }
}
