package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a HelmRelease's values: first each item of {@code valuesFrom}, then {@code values}, as Flux merges them. */
final class FluxValues {
    private FluxValues() {}

    /**
     * Adds the Helm values of one installation of a chart. The list holds a Flux HelmRelease and then the patches that
     * change it.
     */
    static void add(List<Value> releaseAndPatches, Setup setup) {
        Installation installation = setup.installation();
        for (Value release : releaseAndPatches) {
            setup.include(release);
            release.at("spec").at("valuesFrom").each().forEach(reference -> from(reference, installation, setup));
        }
        releaseAndPatches.forEach(
                release -> installation.inline(release.at("spec").at("values")));
    }

    private static void from(Value reference, Installation installation, Setup setup) {
        String targetPath = reference.find("targetPath");
        if (targetPath != null) {
            int line = reference.at("targetPath").line();
            installation.set(
                    targetPath, new Value(reference.origin(), line, targetPath, "", Value.Type.COMPUTED, line, line));
            return;
        }
        if (!"ConfigMap".equals(reference.find("kind"))) {
            installation.unread(reference, "are in a Secret");
            return;
        }
        String name = Trees.text(reference, "name");
        String key = Objects.requireNonNullElse(reference.find("valuesKey"), "values.yaml");
        Stream<Value> written = setup.revision().resources("ConfigMap", name).stream()
                .filter(map -> Trees.nameOf(map).equals(name) && map.at("data").has(key));
        Value found = Trees.nearest(
                        Stream.concat(written, generatedFrom(name, key, setup.revision())), reference.origin())
                .orElse(null);
        if (found == null) {
            installation.unread(reference, "are in a ConfigMap that the repository does not hold");
        } else if (found.isMapping()) {
            setup.include(found);
            installation.inline(found.at("data").at(key));
        } else {
            installation.file(found, found.text().replaceFirst(".*=", ""), RepoPaths.folder(found.origin()));
        }
    }

    /**
     * Finds the {@code files} items, such as {@code values.yaml=helm/v.yaml}, from which kustomize's {@code
     * configMapGenerator} fills the given key of the named ConfigMap.
     */
    private static Stream<Value> generatedFrom(String name, String key, Revision revision) {
        return revision.yamlMatching("^configMapGenerator:").stream()
                .map(revision::file)
                .filter(file -> file.text().contains(name))
                .flatMap(file -> file.documents().stream())
                .flatMap(kustomization -> kustomization.at("configMapGenerator").each().stream())
                .filter(generator -> name.equals(generator.find("name")))
                .flatMap(generator -> generator.at("files").each().stream())
                .filter(item -> item.content() instanceof String text
                        && RepoPaths.name(text.replaceFirst("=.*", "")).equals(key));
    }
}
