package dev.relnotes.upgrades.git;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Update;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.git.repo.GivenFiles;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.shapes.Pinned;
import dev.relnotes.upgrades.git.shapes.Setup;
import dev.relnotes.upgrades.git.shapes.Shapes;
import dev.relnotes.util.Region;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the user's values for a Helm chart in the files and folders that {@code --against} names. They need not be in a
 * git repository.
 */
public final class GivenValues {
    private final GivenFiles files;
    private final List<List<Value>> installations = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private final List<String> broken = new ArrayList<>();

    private GivenValues(GivenFiles files) {
        this.files = files;
    }

    /**
     * Finds the user's values for a Helm chart in the given paths. Each resource that installs the chart, such as a
     * Flux HelmRelease, gives one set of values. The values files that are named one by one are merged in their order
     * into another. If there is neither, each file with "values" in its name in a named folder gives one set. The
     * result lists no files to search, and has no values if none were found.
     */
    public static Usage in(List<String> paths, String chartName, ReadOptions options) {
        GivenValues values = new GivenValues(new GivenFiles(paths, options));
        Set<String> used = values.addReleases(chartName);
        values.addLayers(paths.stream()
                .map(name -> GivenFiles.pathOf(LocalFiles.path(name)))
                .filter(path -> values.files.paths().contains(path) && !used.contains(path))
                .toList());
        if (values.installations.isEmpty()) {
            values.files.paths().stream()
                    .filter(values::isValuesFileOfNoOtherChart)
                    .forEach(path -> values.addLayers(List.of(path)));
        }
        return new Usage(
                List.of(),
                List.copyOf(values.installations),
                values.unread.stream().distinct().toList(),
                values.broken.stream().distinct().toList());
    }

    /**
     * Adds the values in the files that the user named one by one to those that a git diff showed. A named folder is
     * left out, because it usually holds the values of other charts too.
     */
    public static Usage addedTo(Usage usage, List<String> paths, String chartName, ReadOptions options) {
        List<String> files = paths.stream()
                .filter(name -> Files.isRegularFile(LocalFiles.path(name)))
                .filter(name -> usage.installations().stream()
                        .flatMap(List::stream)
                        .noneMatch(layer -> LocalFiles.path(name)
                                .toAbsolutePath()
                                .normalize()
                                .endsWith(layer.origin())))
                .toList();
        return files.isEmpty() ? usage : usage.withValuesOf(in(files, chartName, options));
    }

    /**
     * Adds the values of each resource that installs the Helm chart, such as a Flux HelmRelease, and returns the paths
     * of the files that those values came from.
     */
    private Set<String> addReleases(String chartName) {
        List<Pinned> releases = files.paths().stream()
                .filter(path -> files.file(path).text().contains(chartName))
                .flatMap(this::chartsIn)
                .filter(pinned -> pinned.upstream().name().equals(chartName))
                .toList();
        Usage usage = Setup.usage(releases, files);
        installations.addAll(usage.installations());
        unread.addAll(usage.unreadValues());
        broken.addAll(usage.brokenValues());
        return usage.scope().stream().map(Region::file).collect(Collectors.toSet());
    }

    private Stream<Pinned> chartsIn(String path) {
        return Shapes.in(files.file(path), files).stream()
                .filter(pinned -> pinned.upstream().type() == Update.Type.CHART);
    }

    private boolean isValuesFileOfNoOtherChart(String path) {
        String folder = RepoPaths.folder(path);
        return RepoPaths.name(path).matches(".*values.*\\.ya?ml")
                && files.pathsUnder(folder).stream()
                        .filter(other -> RepoPaths.folder(other).equals(folder))
                        .flatMap(this::chartsIn)
                        .findAny()
                        .isEmpty();
    }

    /**
     * Merges those of the given files that are plain Helm values files into the values of one installation of the
     * chart. Adds nothing if there is no such file.
     */
    private void addLayers(List<String> paths) {
        List<Value> layers = new ArrayList<>();
        boolean anyIsValues = false;
        for (String path : paths.stream()
                .filter(each -> RepoFile.hasYamlName(each) || each.matches("(?i).*\\.json"))
                .toList()) {
            RepoFile file = files.file(path);
            try {
                List<Value> documents = YamlReader.maybeTemplate(path, file.text());
                boolean isManifest =
                        documents.stream().anyMatch(document -> document.has("kind") && document.has("metadata"));
                if (file.problem() != null) {
                    (file.mayBeEncrypted() ? unread : broken).add(file.problem());
                } else if (!isManifest && chartsIn(path).findAny().isEmpty()) {
                    anyIsValues = true;
                    documents.stream().filter(Value::isMapping).forEach(layers::add);
                }
            } catch (RelnotesException e) {
                broken.add(String.valueOf(e.getMessage()));
            }
        }
        if (anyIsValues) {
            installations.add(layers);
        }
    }
}
