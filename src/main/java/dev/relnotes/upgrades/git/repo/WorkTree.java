package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.LocalFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The repository's files as they are on disk. A file is read only when it is asked for, and searching is left to {@code
 * git grep}.
 */
final class WorkTree implements Revision {
    private static final String REGULAR_FILE_MODE = "100";

    private final Git git;
    private final ReadOptions options;
    private final NavigableSet<String> paths = new TreeSet<>();
    private final List<String> untracked;
    private final Map<String, RepoFile> files = new HashMap<>();
    private final Map<String, List<String>> searches = new HashMap<>();

    WorkTree(Git git, ReadOptions options) {
        this.git = git;
        this.options = options;
        // git ls-files --stage prints each file as "MODE ID STAGE", a tab and the path.
        git.fields(List.of("ls-files", "-z", "--stage")).stream()
                .filter(entry -> entry.startsWith(REGULAR_FILE_MODE))
                .forEach(entry -> paths.add(entry.substring(entry.indexOf('\t') + 1)));
        untracked = git.fields(List.of("ls-files", "-z", "--others", "--exclude-standard")).stream()
                .filter(this::isRegularFile)
                .toList();
        paths.addAll(untracked);
    }

    List<String> untracked() {
        return untracked;
    }

    @Override
    public NavigableSet<String> paths() {
        return paths;
    }

    @Override
    public RepoFile file(String path) {
        return files.computeIfAbsent(path, this::read);
    }

    private boolean isRegularFile(String path) {
        return Files.isRegularFile(git.folder().resolve(LocalFiles.path(path)), LinkOption.NOFOLLOW_LINKS);
    }

    /**
     * Reads a file only if git lists it and it is a regular file, so that a pull request cannot use a symbolic link to
     * make relnotes read files outside the repository.
     */
    private RepoFile read(String path) {
        if (!paths.contains(path) || !isRegularFile(path)) {
            return RepoFile.unreadable(path, "no such file");
        }
        return RepoFile.read(path, git.folder().resolve(path), options);
    }

    @Override
    public List<String> yamlMatching(String pattern) {
        return searches.computeIfAbsent(
                pattern, key -> grep("--untracked", "-E", "-e", pattern, "--", "*.yaml", "*.yml"));
    }

    List<String> grep(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("grep", "-z", "-l", "-I", "--no-color", "--no-recurse-submodules"));
        command.addAll(List.of(arguments));
        return git.fields(command).stream().filter(paths::contains).toList();
    }
}
