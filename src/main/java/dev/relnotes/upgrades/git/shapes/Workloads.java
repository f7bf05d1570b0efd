package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Narrows and widens the files that configure an upgraded image by what its container says. Other containers are left
 * out, and the files and ConfigMaps that its own container or service names are taken in.
 */
final class Workloads {
    private static final List<String> CONFIG_MAP_KEYS = List.of("configMap", "configMapRef", "configMapKeyRef");

    private static final Pattern ANCHOR = Pattern.compile("[:-] &\\w");

    /** A mounted folder counts only if it looks like configuration. Any other may hold data, or other applications. */
    private static final Pattern CONFIGURATION = Pattern.compile("conf|etc");

    private Workloads() {}

    /** Adjusts the configuration of the image that is pinned in the given YAML document. */
    static void adjust(Value document, Pinned pinned, Setup setup) {
        Revision revision = setup.revision();
        List<Value> neighbours = setup.includedFiles().stream()
                .map(revision::file)
                .filter(file -> file.isYaml() && file.text().contains("image:"))
                .flatMap(file -> file.documents().stream())
                .toList();
        List<Value> others = neighbours.stream()
                .flatMap(Workloads::containersIn)
                .filter(container -> runsAnotherImage(container, pinned) && !hasAnchor(container, revision))
                .toList();
        others.forEach(setup::exclude);
        for (Value service : document.at("services").children()) {
            if (service.at("image").textLine() == pinned.line()) {
                addService(service, setup);
            } else if (service.has("image")) {
                setup.exclude(service);
            }
        }
        if (document.has("kind")) {
            addConfigMaps(document, others, setup);
        }
    }

    private static Stream<Value> containersIn(Value document) {
        return Trees.mappings(document).stream()
                .flatMap(pod -> Stream.of(pod.at("containers"), pod.at("initContainers")))
                .filter(Value::isList)
                .flatMap(containers -> containers.each().stream());
    }

    /**
     * Whether a container clearly runs something else. An image whose name contains the upgraded one's, or is a part of
     * it, may be the same program: rocket and rocket-agent often share their flags. A kustomization's {@code newName}
     * may stand for any image.
     */
    private static boolean runsAnotherImage(Value container, Pinned pinned) {
        String own = pinned.upstream().shortName();
        return ImageKeys.reference(Trees.text(container, "image"), container.origin(), container.line())
                .filter(other ->
                        other.upstream().source() != null && !pinned.file().contains("ustomization"))
                .map(other -> other.upstream().shortName())
                .anyMatch(name -> !name.contains(own) && !own.contains(name));
    }

    /** What stands under a YAML anchor, as in {@code env: &env}, may be used by the upgraded container too. */
    private static boolean hasAnchor(Value container, Revision revision) {
        return IntStream.rangeClosed(container.line(), container.lastLine())
                .mapToObj(revision.file(container.origin())::line)
                .anyMatch(ANCHOR.asPredicate());
    }

    /** Adds a Compose service's {@code env_file}, its mounted files, and its part of a file that overrides this one. */
    private static void addService(Value service, Setup setup) {
        Revision revision = setup.revision();
        String folder = RepoPaths.folder(service.origin());
        Stream.of("env_file", "volumes")
                .flatMap(key -> service.at(key).each().stream())
                .map(item -> item.isMapping() ? item.find("path", "source") : item.content())
                .flatMap(written -> filesIn(Objects.toString(written, ""), folder, revision))
                .forEach(setup::include);
        revision.pathsUnder(folder).stream()
                .filter(path -> RepoPaths.folder(path).equals(folder)
                        && RepoPaths.name(path).contains("compose"))
                .flatMap(path -> revision.file(path).documents().stream())
                .map(other -> other.at("services").at(service.name()))
                .filter(override -> override.isMapping() && !override.has("image"))
                .forEach(setup::include);
    }

    /** Returns the repository's files that a path such as "prod.env", or a mount such as "./conf:/etc/web", names. */
    private static Stream<String> filesIn(String written, String folder, Revision revision) {
        String path = RepoPaths.resolve(folder, written.replaceFirst(":.*", ""));
        if (revision.paths().contains(path)) {
            return Stream.of(path);
        }
        boolean isOwnFolder = !RepoPaths.isUnder(folder + "/", path)
                && CONFIGURATION.matcher(written).find();
        return isOwnFolder ? revision.pathsUnder(path).stream() : Stream.empty();
    }

    private static void addConfigMaps(Value workload, List<Value> otherContainers, Setup setup) {
        List<Value> theirs = otherContainers.stream()
                .flatMap(other -> Trees.mappings(other).stream())
                .toList();
        Trees.mappings(workload).stream()
                .filter(mapping -> !theirs.contains(mapping))
                .filter(reference -> CONFIG_MAP_KEYS.contains(reference.name()))
                .flatMap(reference -> Stream.ofNullable(reference.find("name")))
                .distinct()
                .flatMap(name ->
                        Trees.allNearest(Trees.configMaps(name, workload, setup.revision()), workload.origin())
                                .stream())
                .forEach(setup::include);
    }
}
