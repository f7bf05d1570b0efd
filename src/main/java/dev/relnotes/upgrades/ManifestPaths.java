package dev.relnotes.upgrades;

import dev.relnotes.load.Sources;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Resolves the paths in a relnotes.yaml, which are relative to the folder of that file. */
record ManifestPaths(Path manifest) {
    private static final String CHART = "helm:";
    private static final Pattern GLOB = Pattern.compile("[*?\\[{]");

    String resolve(String path) {
        return manifest.resolveSibling(LocalFiles.path(path)).toString();
    }

    /**
     * Returns the project with the paths of its notes resolved against the folder of relnotes.yaml. Throws if one of
     * the paths is a glob that matches no file.
     */
    Project resolve(Project project) {
        return project.withSources(sources(project.sources()), sources(project.app()));
    }

    private List<String> sources(List<String> names) {
        return names.stream().flatMap(name -> sources(name).stream()).toList();
    }

    /**
     * Resolves one source of notes in relnotes.yaml. A web address stays as it is, a path is taken from the folder of
     * relnotes.yaml, and a glob such as {@code notes/*.md} gives the files that match.
     */
    private List<String> sources(String name) {
        if (name.startsWith(CHART) && !name.contains("://")) {
            return List.of(CHART + resolve(name.substring(CHART.length())));
        }
        if (Sources.isRemote(name)) {
            return List.of(name);
        }
        Matcher glob = GLOB.matcher(name);
        if (!glob.find() || Files.exists(Path.of(resolve(name.replaceAll("[*?]", "_"))))) {
            return List.of(resolve(name));
        }
        int cut = name.lastIndexOf('/', glob.start()) + 1;
        String pattern = name.substring(cut);
        Path folder = Path.of(resolve(cut == 0 ? "." : name.substring(0, cut)));
        try (Stream<Path> files =
                Files.walk(folder, pattern.contains("**") ? Integer.MAX_VALUE : pattern.split("/", -1).length)) {
            PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + pattern);
            List<String> matched = files.filter(
                            file -> Files.isRegularFile(file) && matcher.matches(folder.relativize(file)))
                    .map(file -> file.normalize().toString())
                    .sorted()
                    .toList();
            if (matched.isEmpty()) {
                throw new RelnotesException("no file matches " + name);
            }
            return matched;
        } catch (IOException e) {
            throw new RelnotesException("cannot read " + folder + ": " + LocalFiles.cause(e), e);
        } catch (PatternSyntaxException e) {
            throw new RelnotesException(name + " is no valid glob: " + e.getDescription(), e);
        }
    }
}
