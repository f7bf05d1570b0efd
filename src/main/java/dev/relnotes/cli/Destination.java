package dev.relnotes.cli;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Standard output, or a file that is written whole or not at all. */
record Destination(OutputStream standardOutput, @Nullable String file) {
    private static final int BUFFER = 1 << 16;

    /** Writes a result. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    void write(Content content) {
        boolean toFile =
                file != null && !Set.of("-", "/dev/stdout", "/dev/fd/1").contains(file);
        try {
            if (file != null && toFile) {
                replace(LocalFiles.path(file), content);
            } else {
                buffered(standardOutput, content);
            }
        } catch (IOException e) {
            if (toFile || !isClosedPipe(e)) {
                throw new RelnotesException(
                        "cannot write " + (toFile ? file : "to standard output") + ": " + LocalFiles.cause(e), e);
            }
        }
    }

    private static void buffered(OutputStream stream, Content content) throws IOException {
        OutputStream out = new BufferedOutputStream(stream, BUFFER);
        content.writeTo(out);
        out.flush();
    }

    private static void replace(Path named, Content content) throws IOException {
        boolean exists = Files.exists(named);
        // A device or a pipe cannot be replaced, only written to.
        if (exists && !Files.isRegularFile(named)) {
            try (OutputStream out = Files.newOutputStream(named)) {
                buffered(out, content);
            }
            return;
        }
        Path target = exists
                ? named.toRealPath()
                : Files.isSymbolicLink(named) ? named.resolveSibling(Files.readSymbolicLink(named)) : named;
        Path temporary =
                target.resolveSibling(".relnotes-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
                if (exists
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                buffered(out, content);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** The reader, such as {@code head}, has seen enough. Java gives no error code, and the text may be translated. */
    private static boolean isClosedPipe(IOException e) {
        return String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).matches(".*\\b(?:pipe|tubería|канал|管道).*");
    }
}
