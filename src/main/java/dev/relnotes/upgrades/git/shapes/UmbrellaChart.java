package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the versions of the {@code dependencies} of the user's own Helm chart, in Chart.yaml, in Helm 2's
 * requirements.yaml, or in their lock files.
 */
final class UmbrellaChart implements Shape {
    private static final Pattern FILE = Pattern.compile("(?:Chart|requirements)\\.(?:yaml|lock)");

    private static final Pattern FOLDER_OF_VALUES =
            Pattern.compile("/?(?!(?:templates|charts|crds|ci|tests)/).*(?:values|env|cluster|stag|overlay|overrid)");

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        if (!FILE.matcher(file.name()).matches()) {
            return List.of();
        }
        return dependencies(file).stream()
                .flatMap(dependency -> Pinned.at(
                        dependency.at("version"),
                        upstream(dependency),
                        RepoPaths.name(file.folder()) + "/" + keyOf(dependency),
                        setup -> addSetup(dependency, file, setup)))
                .toList();
    }

    private static List<Value> dependencies(RepoFile file) {
        return file.documents().stream()
                .flatMap(chart -> chart.at("dependencies").each().stream())
                .toList();
    }

    /** The key under which the parent Helm chart's values hold those of a dependency: its alias, or else its name. */
    private static String keyOf(Value dependency) {
        return Objects.requireNonNullElse(dependency.find("alias", "name"), "");
    }

    private static void addSetup(Value dependency, RepoFile file, Setup setup) {
        List<Value> declared = dependencies(setup.revision().file(file.path().replaceFirst("lock$", "yaml")));
        // Helm's lock file records no aliases, so one of its items stands for every dependency of that name in
        // Chart.yaml.
        Set<String> ownKeys = new LinkedHashSet<>();
        if (RepoFile.isLock(file.path())) {
            declared.stream()
                    .filter(each -> Trees.text(each, "name").equals(dependency.find("name")))
                    .forEach(each -> ownKeys.add(keyOf(each)));
        } else {
            ownKeys.add(keyOf(dependency));
        }
        List<String> valuesFiles = setup.folderOf(file.path()).stream()
                .filter(path -> mayHoldValues(path, file.folder(), setup.revision()))
                .toList();
        for (Value other :
                declared.stream().filter(each -> !ownKeys.contains(keyOf(each))).toList()) {
            setup.exclude(other);
            valuesFiles.stream()
                    .flatMap(path -> setup.revision().file(path).documents().stream())
                    .filter(values -> values.has(keyOf(other)))
                    .forEach(values -> setup.exclude(values.at(keyOf(other))));
        }
        ownKeys.forEach(key -> addValues(key, file.folder(), valuesFiles, setup));
    }

    /** Whether a file below a chart's folder may hold values for that chart, and not for a chart of its own. */
    private static boolean mayHoldValues(String path, String folder, Revision revision) {
        String own = RepoPaths.folder(path);
        if (!RepoFile.hasYamlName(path) || own.equals(folder)) {
            return RepoFile.hasYamlName(path);
        }
        return FOLDER_OF_VALUES.matcher(path.substring(folder.length())).lookingAt()
                && !revision.paths().contains(own + "/Chart.yaml");
    }

    /**
     * Adds the values that the user's own Helm chart gives to a dependency, once for each place that installs the
     * user's chart. Unless an Argo CD application says which values files are used, each one in the chart's folder that
     * has the dependency's key counts, such as envs/prod.yaml.
     */
    private static void addValues(String key, String folder, List<String> valuesFiles, Setup setup) {
        Revision revision = setup.revision();
        List<Value> sources = Stream.of("Application", "ApplicationSet")
                .flatMap(kind -> revision.resources(kind, RepoPaths.name(folder)).stream())
                .flatMap(ArgoSource::sourcesIn)
                .filter(source -> installs(source, folder, revision))
                .toList();
        for (Value source : sources) {
            if (source.has("helm")) {
                setup.include(source.at("helm"));
            }
            ArgoSource.addValues(source, folder, withDefaults(key, folder, setup));
        }
        LocalInstallations.add(folder, () -> withDefaults(key, folder, setup), setup);
        if (!sources.isEmpty()) {
            return;
        }
        withDefaults(key, folder, setup);
        valuesFiles.stream()
                .filter(path -> !path.equals(RepoPaths.resolve(folder, "values.yaml")))
                .filter(path -> RepoPaths.name(path).matches("values[.-].+") || setsKey(revision.file(path), key))
                .forEach(path -> withDefaults(key, folder, setup).read(path));
    }

    private static boolean setsKey(RepoFile file, String key) {
        return file.documents().stream().anyMatch(values -> values.at(key).isMapping() && !values.has("kind"));
    }

    /**
     * Whether an Argo CD application installs the user's own Helm chart, either from the chart's folder or by the
     * chart's name from a repository where the user publishes it.
     */
    private static boolean installs(Value source, String folder, Revision revision) {
        if (source.has("path")) {
            return RepoPaths.resolve("", Trees.text(source, "path")).equals(folder);
        }
        Upstream installed = Upstream.chart(source.find("repoURL"), Trees.text(source, "chart"));
        List<Value> declared = dependencies(revision.file(RepoPaths.resolve(folder, "Chart.yaml")));
        return RepoPaths.name(folder).equals(source.find("chart"))
                && declared.stream().map(UmbrellaChart::upstream).noneMatch(installed::equals);
    }

    private static Upstream upstream(Value dependency) {
        return Upstream.chart(dependency.find("repository"), Trees.text(dependency, "name"));
    }

    private static Installation withDefaults(String key, String folder, Setup setup) {
        Installation installation = setup.installation().under(key);
        String defaults = RepoPaths.resolve(folder, "values.yaml");
        if (setup.revision().paths().contains(defaults)) {
            installation.read(defaults);
        }
        return installation;
    }
}
