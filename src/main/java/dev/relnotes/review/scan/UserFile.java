package dev.relnotes.review.scan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the user's files, or a range of its lines, to be searched for names from the release notes.
 *
 * @param name the file's name in the output
 * @param path where the file is on disk, as an absolute path; null for standard input
 * @param isNamed whether the user named this very file, and not a folder that has it
 */
record UserFile(String name, @Nullable Path path, int firstLine, int lastLine, boolean isNamed) {
    static final UserFile STANDARD_INPUT = new UserFile("<stdin>", null, 1, Integer.MAX_VALUE, true);

    static UserFile whole(Path path) {
        String name = path.normalize().toString().replace('\\', '/');
        return new UserFile(name, path.toAbsolutePath().normalize(), 1, Integer.MAX_VALUE, false);
    }

    UserFile named() {
        return new UserFile(name, path, firstLine, lastLine, true);
    }

    /**
     * A key that is the same for a file however it was named, so that a file which several upgrades share is read only
     * once.
     */
    String identity() {
        return path == null ? "-" : path.toString();
    }

    /**
     * If the given list has this same file, returns a copy that uses the name from that list. Otherwise returns this
     * file unchanged.
     */
    UserFile calledAsIn(List<UserFile> others) {
        return others.stream()
                .filter(other -> other.identity().equals(identity()))
                .findFirst()
                .map(other -> new UserFile(other.name, path, firstLine, lastLine, isNamed))
                .orElse(this);
    }

    /** Whether the input to search is standard input or a pipe, and not a regular file. */
    boolean isStream() {
        return path == null || !Files.isRegularFile(path);
    }

    boolean has(int line) {
        return line >= firstLine && line <= lastLine;
    }
}
