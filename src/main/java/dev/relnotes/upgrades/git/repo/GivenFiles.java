package dev.relnotes.upgrades.git.repo;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The YAML and Terraform files among the paths that the user gives with {@code --against}. They need not be in a git
 * repository.
 */
public final class GivenFiles implements Revision {
    private static final Pattern CONFIGURATION = Pattern.compile("(?i).*\\.(?:ya?ml(?:\\.\\w++)?|tf|tofu|tfvars)");
    private static final Pattern NOT_THE_USERS =
            Pattern.compile("(?:.*/)?(?:\\.git|\\.terraform|node_modules|vendor)/.*");

    private final NavigableSet<String> paths = new TreeSet<>();
    private final Map<String, RepoFile> files = new HashMap<>();
    private final ReadOptions options;

    /**
     * Lists the named files, and the files under the named folders. A pipe is skipped, because it can be read only once
     * and the later search for changed settings needs it.
     */
    public GivenFiles(List<String> names, ReadOptions options) {
        this.options = options;
        for (String name : names) {
            Path path = LocalFiles.path(name);
            if (Files.isDirectory(path)) {
                addFolder(path);
            } else if (Files.isRegularFile(path)) {
                paths.add(pathOf(path));
            }
        }
    }

    /** Returns a file's path as the user gave it, but without any "./" and with forward slashes. */
    public static String pathOf(Path file) {
        return file.normalize().toString().replace(File.separatorChar, '/');
    }

    private void addFolder(Path folder) {
        try (Stream<Path> all = Files.walk(folder.resolve("."))) {
            all.filter(file -> CONFIGURATION.matcher(file.toString()).matches())
                    .filter(file -> !NOT_THE_USERS
                            .matcher(pathOf(folder.relativize(file)))
                            .matches())
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> paths.add(pathOf(file)));
        } catch (IOException | UncheckedIOException e) {
            throw new RelnotesException("cannot list the files under " + folder + ": " + e.getMessage(), e);
        }
    }

    @Override
    public RepoFile file(String path) {
        if (!paths.contains(path)) {
            return RepoFile.unreadable(path, "no such file");
        }
        return files.computeIfAbsent(path, key -> RepoFile.read(path, LocalFiles.path(path), options));
    }

    @Override
    public NavigableSet<String> paths() {
        return paths;
    }

    @Override
    public List<String> yamlMatching(String pattern) {
        Pattern lines = Pattern.compile(pattern, Pattern.MULTILINE);
        return paths.stream()
                .filter(path -> lines.matcher(file(path).text()).find())
                .toList();
    }
}
