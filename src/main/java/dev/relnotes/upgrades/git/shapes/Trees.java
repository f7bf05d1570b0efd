package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.YamlReader;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Questions that several shapes ask of a parsed file. */
final class Trees {
    private Trees() {}

    /** All mappings in a value at any depth, itself included, and those of YAML in its multi-line strings. */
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

    private static List<Value> embedded(Value string) {
        try {
            return YamlReader.embeddedIn(string);
        } catch (RelnotesException e) {
            // Most such strings are scripts or prose. A version that changes in one still gets a notice.
            return List.of();
        }
    }

    /** The Kubernetes resources of a kind, including those in a List or in a patch that is written in place. */
    static Stream<Value> ofKind(RepoFile file, String kind) {
        return file.documents().stream()
                .flatMap(document -> mappings(document).stream())
                .filter(mapping -> kind.equals(mapping.find("kind")) && mapping.has("spec"));
    }

    /** The scalar under a key, or "" if there is none. */
    static String text(Value mapping, String key) {
        return Objects.requireNonNullElse(mapping.find(key), "");
    }

    /** A Kubernetes resource's name, or "" if the document is none. */
    static String nameOf(Value resource) {
        return text(resource.at("metadata"), "name");
    }

    /** The resource's name, or for a document that is no resource, the name of its folder. */
    static String ownerOf(Value document) {
        return nameOf(document).isEmpty() ? RepoPaths.name(RepoPaths.folder(document.origin())) : nameOf(document);
    }

    /** The fields of a mapping. Any other value has none. */
    static Map<String, Value> fields(Value value) {
        return value.isMapping() ? value.fields() : Map.of();
    }

    /** Of several candidates, the one whose file is nearest to a path. */
    static Optional<Value> nearest(Stream<Value> candidates, String path) {
        return candidates.max(Comparator.comparingInt((Value value) -> RepoPaths.sharedFolders(value.origin(), path))
                .thenComparing(value -> value.origin().equals(path)));
    }
}
