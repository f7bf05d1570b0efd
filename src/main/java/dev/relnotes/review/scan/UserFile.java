package dev.relnotes.review.scan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file to search, or a part of one.
 *
 * @param name what its hits are called in the output
 * @param path where it is on disk, as an absolute path; null for standard input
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

    /** Two requests may have different names for one file. This is the same for both, so the file is read once. */
    String identity() {
        return path == null ? "-" : path.toString();
    }

    /** This file under the name that it has among the others, if it is among them. */
    UserFile calledAsIn(List<UserFile> others) {
        return others.stream()
                .filter(other -> other.identity().equals(identity()))
                .findFirst()
                .map(other -> new UserFile(other.name, path, firstLine, lastLine, isNamed))
                .orElse(this);
    }

    /** Whether it is standard input or a pipe. */
    boolean isStream() {
        return path == null || !Files.isRegularFile(path);
    }

    boolean has(int line) {
        return line >= firstLine && line <= lastLine;
    }
}
