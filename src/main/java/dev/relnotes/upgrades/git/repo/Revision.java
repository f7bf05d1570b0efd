package dev.relnotes.upgrades.git.repo;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.NavigableSet;

/** The repository's files on one side of a change: in the work tree, or at the base. */
public interface Revision {
    /** The file at a path. If there is none, its text is empty and it has a {@link RepoFile#problem}. */
    RepoFile file(String path);

    /** The paths of all files that git does not ignore, in order. Symbolic links are left out. */
    NavigableSet<String> paths();

    /**
     * The paths of the YAML files that may have a line that matches a POSIX extended pattern. It may name more files
     * than those, so the caller must still look into each.
     */
    List<String> yamlMatching(String pattern);

    default List<String> pathsUnder(String folder) {
        // '0' is the character after '/'.
        return List.copyOf(folder.isEmpty() ? paths() : paths().subSet(folder + "/", folder + "0"));
    }

    /** The paths of the files that may hold a Kubernetes resource of a kind, which can be a pattern. */
    default List<String> pathsOfKind(String kind) {
        return yamlMatching("^[^ #]{0,3}kind: *[\"']?" + kind);
    }

    /** The Kubernetes resources of a kind in the files that contain a text. Only those files are parsed. */
    default List<Value> resources(String kind, String containing) {
        return pathsOfKind(kind).stream()
                .map(this::file)
                .filter(file -> file.text().contains(containing))
                .flatMap(file -> file.documents().stream())
                .filter(document -> kind.equals(document.find("kind")))
                .toList();
    }
}
