package dev.relnotes.source;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Warning;
import java.nio.file.Files;
import java.util.List;

/** The one way from the name of a source to its documents. */
public final class Sources {
    private final ReadOptions options;
    private final LocalFiles files;

    /** Takes documents, and answers whether it wants more. */
    public interface Reader {
        boolean take(List<Document> documents);
    }

    public Sources(ReadOptions options) {
        this.options = options;
        this.files = new LocalFiles(new SizeLimit(options.maxInputBytes()));
    }

    /** Whether the name is a GitHub source or another address rather than a path. */
    public static boolean isRemote(String name) {
        return name.startsWith("github:")
                || name.startsWith("https://")
                || name.startsWith("http://")
                || name.startsWith("github.com/") && !Files.exists(LocalFiles.path(name));
    }

    /**
     * Hands a source's documents to {@code reader}. A list of releases on GitHub comes a page at a time, for as long as the
     * reader answers that it wants more.
     */
    public void read(String name, Reader reader, List<Warning> warnings) {
        if (isRemote(name)) {
            new GitHubSource(name, options, warnings).read(reader);
        } else {
            reader.take(
                    name.equals("-")
                            ? files.standardInput(options.standardInput())
                            : files.fileOrFolder(name, warnings));
        }
    }
}
