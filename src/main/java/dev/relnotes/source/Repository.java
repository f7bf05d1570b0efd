package dev.relnotes.source;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository on GitHub or GitLab, from which both the releases and files such as a changelog can be read. */
public interface Repository extends Source {
    /** A file or folder in a repository, at a branch or tag. A null {@code ref} means the default branch. */
    record File(String path, @Nullable String ref) {}

    /** The repository's path on its host, such as "acme/rocket". */
    String project();

    /**
     * Lists the paths of files on the repository's default branch: all of them if the server can list them in one
     * request, and otherwise those directly in the given folders. The empty string names the root folder.
     */
    List<String> paths(List<String> folders);

    Source open(File file);

    /** The files of this repository to which a text links. */
    default Stream<File> filesLinkedIn(String text) {
        String toFile = "(?i)/" + Pattern.quote(project()) + "(?:/-)?/(?:blob|tree)/([^/\\s]++)/([\\w./-]*\\w)";
        return Pattern.compile(toFile)
                .matcher(text)
                .results()
                .map(link -> new File(link.group(2), link.group(1)))
                .filter(file -> !file.path().contains(".."));
    }
}
