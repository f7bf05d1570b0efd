package dev.relnotes.load;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Source;
import dev.relnotes.source.github.GitHubApi;
import dev.relnotes.source.github.GitHubSource;
import dev.relnotes.source.gitlab.GitLabSource;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.web.WebSource;
import java.nio.file.Files;
import java.util.stream.Stream;

/** The one way from the name of a source to the source. */
public final class Sources {
    private Sources() {}

    /** Whether the name is an address rather than a path. */
    public static boolean isRemote(String name) {
        return Stream.of("github:", "gitlab:", "helm:", "https://", "http://").anyMatch(name::startsWith)
                || name.startsWith("github.com/") && !Files.exists(LocalFiles.path(name));
    }

    static Source named(String name, ReadOptions options) {
        if (name.startsWith("gitlab:")) {
            return GitLabSource.named(name, options);
        }
        if (isRemote(name)) {
            return GitHubApi.owns(name, new Environment(options.environment()))
                    ? GitHubSource.named(name, options)
                    : WebSource.named(name, options);
        }
        LocalFiles files = new LocalFiles(options);
        return () -> name.equals("-") ? files.standardInput(options.standardInput()) : files.fileOrFolder(name);
    }
}
