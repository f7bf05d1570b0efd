package dev.relnotes.source;

import java.util.stream.Stream;

/** A source that reads a repository's releases, and that also knows the way to the repository's files. */
public interface Repository extends Source {
    /** The name of the source that reads this file or folder, such as {@code github:acme/rocket/CHANGELOG.md}. */
    String sourceOf(String path);

    /** The paths of this repository's files to which a text links. */
    Stream<String> pathsLinkedIn(String text);
}
