package dev.relnotes.upgrades.git.repo;

import dev.relnotes.source.LocalFiles;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The repository's files as they were before a pull request. Only the changed files are read from git's history. All
 * others are taken from the work tree, so nothing is read, parsed or searched twice.
 */
final class BaseRevision implements Revision {
    private final WorkTree workTree;
    private final Map<String, String> blobIds;
    private final Blobs blobs;
    private final long maxBytes;
    private final NavigableSet<String> paths;
    private final Map<String, RepoFile> files = new HashMap<>();

    /**
     * Makes a view of the files as they were before a pull request.
     *
     * @param blobIds git's id of the old content of each file that was changed or deleted, by path
     */
    BaseRevision(WorkTree workTree, Map<String, String> blobIds, Set<String> added, Blobs blobs, long maxBytes) {
        this.workTree = workTree;
        this.blobIds = blobIds;
        this.blobs = blobs;
        this.maxBytes = maxBytes;
        this.paths = new TreeSet<>(workTree.paths());
        paths.removeAll(added);
        paths.addAll(blobIds.keySet());
    }

    @Override
    public NavigableSet<String> paths() {
        return paths;
    }

    @Override
    public RepoFile file(String path) {
        String id = blobIds.get(path);
        if (id != null) {
            return files.computeIfAbsent(path, key -> read(path, id));
        }
        return paths.contains(path) ? workTree.file(path) : RepoFile.unreadable(path, "no such file");
    }

    private RepoFile read(String path, String id) {
        try {
            return RepoFile.of(path, blobs.read(id, maxBytes));
        } catch (IOException e) {
            return RepoFile.unreadable(path, LocalFiles.cause(e));
        }
    }

    @Override
    public List<String> yamlMatching(String pattern) {
        return withChanged(workTree.yamlMatching(pattern)).stream()
                .filter(path -> path.endsWith(".yaml") || path.endsWith(".yml"))
                .toList();
    }

    /**
     * Adapts the result of a search in the work tree to the files before the pull request: drops the files that are
     * new, and adds every changed or deleted file, since its old text may match.
     */
    List<String> withChanged(List<String> found) {
        return Stream.concat(found.stream().filter(paths::contains), blobIds.keySet().stream())
                .distinct()
                .toList();
    }
}
