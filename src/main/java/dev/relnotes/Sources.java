package dev.relnotes;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import dev.relnotes.source.Source;
import dev.relnotes.source.github.GitHubSource;
import java.nio.file.Files;

/** The one way from the name of a source to the source. */
final class Sources {
    private Sources() {}

    /** Whether the name is an address rather than a path. */
    static boolean isRemote(String name) {
        return name.startsWith("github:")
                || name.startsWith("https://")
                || name.startsWith("http://")
                || name.startsWith("github.com/") && !Files.exists(LocalFiles.path(name));
    }

    static Source named(String name, ReadOptions options) {
        if (isRemote(name)) {
            return GitHubSource.named(name, options);
        }
        LocalFiles files = new LocalFiles(new SizeLimit(options.maxInputBytes()));
        return () -> name.equals("-") ? files.standardInput(options.standardInput()) : files.fileOrFolder(name);
    }
}
