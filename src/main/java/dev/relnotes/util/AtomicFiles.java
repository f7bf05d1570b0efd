package dev.relnotes.util;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file whole or not at all. */
public final class AtomicFiles {
    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Replaces the file, or the file that a symbolic link of this name leads to. The file keeps its permissions. */
    public static void replace(Path named, Content content) throws IOException {
        boolean exists = Files.exists(named);
        // A device or a pipe cannot be replaced, only written to.
        if (exists && !Files.isRegularFile(named)) {
            try (OutputStream out = Files.newOutputStream(named)) {
                content.writeTo(out);
            }
            return;
        }
        Path target = linkTarget(named);
        Path temporary =
                target.resolveSibling(".relnotes-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        // The temporary file is deleted on exit, because a run that is ended by a signal would otherwise leave it
        // behind.
        temporary.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
                if (exists
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                content.writeTo(out);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Path linkTarget(Path named) throws IOException {
        if (Files.exists(named)) {
            return named.toRealPath();
        }
        return Files.isSymbolicLink(named) ? named.resolveSibling(Files.readSymbolicLink(named)) : named;
    }
}
