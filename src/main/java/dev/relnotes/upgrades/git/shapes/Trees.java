package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Templates;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Helps the recognisers of pinned versions to look things up in parsed YAML and HCL files. */
final class Trees {
    private Trees() {}

    /**
     * Returns all mappings in a YAML value at any depth, including the value itself and any YAML that is embedded in a
     * multi-line string.
     */
    static List<Value> mappings(Value value) {
        List<Value> found = new ArrayList<>();
        collect(value, found);
        return found;
    }

    private static void collect(Value value, List<Value> found) {
        if (value.isMapping()) {
            found.add(value);
        }
        value.children().forEach(child -> collect(child, found));
        if (value.lastLine() > value.textLine() && value.content() instanceof String text && text.contains(": ")) {
            embedded(value).stream()
                    .filter(inner -> !inner.children().isEmpty())
                    .forEach(inner -> collect(inner, found));
        }
    }

    /** Parses the YAML in a string, such as an inline patch. The result is empty if there is none. */
    static List<Value> embedded(Value string) {
        try {
            return string.content() instanceof String ? YamlReader.embeddedIn(string) : List.of();
        } catch (RelnotesException e) {
            // A multi-line string that is not valid YAML is usually a script or prose, so it is skipped. If a version
            // changes in it, the user still gets a notice.
            return List.of();
        }
    }

    /** Returns a file's Kubernetes resources of one kind, including those inside a List resource or an inline patch. */
    static Stream<Value> ofKind(RepoFile file, String kind) {
        return file.documents().stream()
                .flatMap(document -> mappings(document).stream())
                .filter(mapping -> kind.equals(mapping.find("kind")) && mapping.has("spec"));
    }

    /** Returns the text under a key of a mapping, or "" if the key is absent or holds a list or a mapping. */
    static String text(Value mapping, String key) {
        return Objects.requireNonNullElse(mapping.find(key), "");
    }

    /** Returns a Kubernetes resource's {@code metadata.name}, or "" if the document is not a resource. */
    static String nameOf(Value resource) {
        return text(resource.at("metadata"), "name");
    }

    /** Returns a Kubernetes resource's name. For any other YAML document, returns the name of its file's folder. */
    static String ownerOf(Value document) {
        return nameOf(document).isEmpty() ? RepoPaths.name(RepoPaths.folder(document.origin())) : nameOf(document);
    }

    /** Returns the keys and values of a mapping, or an empty map if the value is not a mapping. */
    static Map<String, Value> fields(Value value) {
        return value.isMapping() ? value.fields() : Map.of();
    }

    static @Nullable String namespaceOf(Value resource) {
        return resource.at("metadata").find("namespace");
    }

    /** Whether two namespaces can be the same. One that is left out or is a variable may turn out to be any. */
    static boolean mayBeSame(@Nullable String one, @Nullable String other) {
        return one == null || other == null || one.equals(other) || Templates.isIn(one + other);
    }

    /** Returns the ConfigMaps with a name that a resource can refer to, which are those in its own namespace. */
    static List<Value> configMaps(String name, Value user, Revision revision) {
        return revision.resources("ConfigMap", name).stream()
                .filter(map -> nameOf(map).equals(name) && mayBeSame(namespaceOf(map), namespaceOf(user)))
                .toList();
    }

    /** Like {@link #nearest}, but returns all that are equally near, such as one for each cluster. */
    static List<Value> allNearest(List<Value> candidates, String path) {
        int most = candidates.stream()
                .mapToInt(value -> RepoPaths.sharedFolders(value.origin(), path))
                .max()
                .orElse(0);
        return candidates.stream()
                .filter(value -> RepoPaths.sharedFolders(value.origin(), path) == most)
                .toList();
    }

    /** Picks the candidate whose file shares the most leading folders with the given path. */
    static Optional<Value> nearest(Stream<Value> candidates, String path) {
        return candidates.max(Comparator.comparingInt((Value value) -> RepoPaths.sharedFolders(value.origin(), path))
                .thenComparing(value -> value.origin().equals(path)));
    }
}
