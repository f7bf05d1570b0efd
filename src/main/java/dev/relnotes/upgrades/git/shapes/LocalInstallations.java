package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds where Flux, helmfile or Terraform installs a chart that the user's repository holds, such as ./charts/site. */
final class LocalInstallations {
    private LocalInstallations() {}

    /**
     * Adds the values of each such installation of the chart in a folder.
     *
     * @param fresh starts one more installation, which already has the chart's own values.yaml
     */
    static void add(String folder, Supplier<Installation> fresh, Setup setup) {
        Revision revision = setup.revision();
        String name = RepoPaths.name(folder);
        for (Value release : revision.resources("HelmRelease", name)) {
            if (leadsTo(folder, release.at("spec").at("chart").at("spec"))) {
                FluxValues.addWithPatches(release, fresh, setup);
            }
        }
        for (RepoFile helmfile : naming(name, revision.yamlMatching("^releases:").stream(), revision)) {
            Helmfile.itemsOf(helmfile, "releases")
                    .filter(release -> leadsTo(folder, release))
                    .forEach(release -> Helmfile.addValues(release, fresh.get(), setup));
        }
        for (RepoFile module : naming(name, revision.paths().stream().filter(path -> path.endsWith(".tf")), revision)) {
            module.documents().stream()
                    .flatMap(TerraformBlocks::helmReleases)
                    .filter(release -> leadsTo(folder, release))
                    .forEach(release -> TerraformValues.add(release, fresh.get(), setup));
        }
    }

    private static List<RepoFile> naming(String name, Stream<String> paths, Revision revision) {
        return paths.map(revision::file)
                .filter(file -> file.text().contains(name))
                .toList();
    }

    /** Whether the key {@code chart} of a mapping is a path to the folder, from its own file or from the root. */
    private static boolean leadsTo(String folder, Value mapping) {
        String path = Trees.text(mapping, "chart").replaceFirst("^\\$\\{path\\.\\w++}", ".");
        return path.contains("/")
                && Stream.of(RepoPaths.folder(mapping.origin()), "")
                        .anyMatch(start -> RepoPaths.resolve(start, path).equals(folder));
    }
}
