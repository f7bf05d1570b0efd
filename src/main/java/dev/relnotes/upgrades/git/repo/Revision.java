package dev.relnotes.upgrades.git.repo;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.NavigableSet;

/** The files of the user's repository, either before a pull request or after it. */
public interface Revision {
    /**
     * Returns the file at a path. If no such file exists, the result has an empty text and a {@link RepoFile#problem}
     * that says so.
     */
    RepoFile file(String path);

    /** The paths of all files that git does not ignore, in order. Symbolic links are left out. */
    NavigableSet<String> paths();

    /**
     * Returns the paths of the YAML files that may have a line matching a POSIX extended regular expression. The list
     * may include files without a match, so the caller must still check each file.
     */
    List<String> yamlMatching(String pattern);

    default List<String> pathsUnder(String folder) {
        // '0' is the character after '/', so the sorted paths from "folder/" up to "folder0" are those in the folder.
        return List.copyOf(folder.isEmpty() ? paths() : paths().subSet(folder + "/", folder + "0"));
    }

    /** The paths of the files that may hold or refer to a Kubernetes resource of a kind, such as "HelmRelease". */
    default List<String> pathsOfKind(String kind) {
        return yamlMatching("kind: *[\"']?" + kind);
    }

    /**
     * Returns the Kubernetes resources of a kind, such as "HelmRelease", from the files that contain the given name.
     * Other files are not parsed.
     */
    default List<Value> resources(String kind, String name) {
        return pathsOfKind(kind).stream()
                .map(this::file)
                .filter(file -> file.hasName(name))
                .flatMap(file -> file.documents().stream())
                .filter(document -> kind.equals(document.find("kind")))
                .toList();
    }
}
