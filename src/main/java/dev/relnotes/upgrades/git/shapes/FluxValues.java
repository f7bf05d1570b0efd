package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads a HelmRelease's values: first each item of {@code valuesFrom}, then {@code values}, as Flux merges them. */
final class FluxValues {
    private static final String VALUES = "/spec/values";

    private FluxValues() {}

    /** Adds the values of a HelmRelease: once for each folder that patches it, or once if none does. */
    static void addWithPatches(Value release, Supplier<Installation> fresh, Setup setup) {
        Collection<List<Value>> overlays = FluxPatches.of(release, setup.revision());
        if (overlays.isEmpty()) {
            add(release, List.of(), fresh.get(), setup);
        }
        overlays.forEach(patches -> add(release, patches, fresh.get(), setup));
    }

    /** Adds the values of one installation of a chart, from a HelmRelease and the patches that change it there. */
    static void add(Value release, List<Value> patches, Installation installation, Setup setup) {
        setup.include(release);
        patches.forEach(setup::include);
        List<Value> parts = Stream.concat(Stream.of(release), patches.stream().flatMap(FluxPatches::partsOf))
                .toList();
        for (Value part : parts) {
            part.at("spec").at("valuesFrom").each().forEach(reference -> from(reference, release, installation, setup));
        }
        for (Value part : parts) {
            installation.inline(part.at("spec").at("values"));
            operation(part, installation);
        }
    }

    /** Adds the value that an operation of a JSON patch puts at a path such as {@code /spec/values/fuel/port}. */
    private static void operation(Value operation, Installation installation) {
        String path = Trees.text(operation, "path");
        Value value = operation.at("value");
        if (path.equals(VALUES)) {
            installation.inline(value);
        } else if (path.startsWith(VALUES + "/") && !value.isNull()) {
            String key = path.substring(VALUES.length() + 1)
                    .replace(".", "\\.")
                    .replaceAll("/(?:\\d++|-)(?![^/])", "[0]")
                    .replace('/', '.')
                    .replace("~1", "/");
            installation.set(key, value.under(key, operation.at("path").line()));
        }
    }

    private static void from(Value reference, Value release, Installation installation, Setup setup) {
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
        Stream<Value> written = Trees.configMaps(name, release, setup.revision()).stream()
                .filter(map -> map.at("data").has(key));
        List<Value> found = Trees.allNearest(
                Stream.concat(written, generatedFrom(name, key, release, setup.revision()))
                        .toList(),
                reference.origin());
        if (found.isEmpty()) {
            installation.unread(reference, "are in a ConfigMap that the repository does not hold");
        }
        installation.oneOf(found, each -> read(each, key, installation, setup));
    }

    private static void read(Value found, String key, Installation installation, Setup setup) {
        if (found.isMapping()) {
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
    private static Stream<Value> generatedFrom(String name, String key, Value release, Revision revision) {
        return revision.yamlMatching("^configMapGenerator:").stream()
                .map(revision::file)
                .filter(file -> file.text().contains(name))
                .flatMap(file -> file.documents().stream())
                .filter(kustomization -> sharesNamespace(kustomization, release, revision))
                .flatMap(kustomization -> kustomization.at("configMapGenerator").each().stream())
                .filter(generator -> name.equals(generator.find("name")))
                .flatMap(generator -> generator.at("files").each().stream())
                .filter(item -> item.content() instanceof String text
                        && RepoPaths.name(text.replaceFirst("=.*", "")).equals(key));
    }

    /** A kustomization's namespace replaces that of every resource that it includes. */
    private static boolean sharesNamespace(Value kustomization, Value release, Revision revision) {
        return Trees.mayBeSame(kustomization.find("namespace"), Trees.namespaceOf(release))
                || new Kustomizations(revision).includes(RepoPaths.folder(kustomization.origin()), release.origin());
    }
}
