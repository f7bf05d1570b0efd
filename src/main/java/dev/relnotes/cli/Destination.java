package dev.relnotes.cli;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.AtomicFiles;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Where a command's result goes: standard output, or the file of {@code --out-file}, written whole or not at all. */
final class Destination {
    private static final int BUFFER = 1 << 16;

    private final OutputStream standardOutput;
    private final @Nullable String file;

    /**
     * Every file that this run has read, including those named in relnotes.yaml. {@code --out-file} is not allowed to
     * overwrite any of them.
     */
    private final Set<String> read = ConcurrentHashMap.newKeySet();

    Destination(OutputStream standardOutput, @Nullable String file) {
        this.standardOutput = standardOutput;
        this.file = file;
    }

    void spare(Path input) {
        read.add(input.toString());
    }

    static AtomicFiles.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Refuses an {@code --out-file} that names a folder, or one of the given input files. */
    void requireApartFrom(List<String> inputs) {
        if (file == null) {
            return;
        }
        if (file.endsWith("/")) {
            throw new RelnotesException("--out-file " + file + " names a folder; add a file's name");
        }
        if (!Files.isRegularFile(LocalFiles.path(file))) {
            return;
        }
        for (String input : inputs) {
            try {
                if (new File(input).isFile() && Files.isSameFile(LocalFiles.path(input), LocalFiles.path(file))) {
                    throw new RelnotesException(
                            "--out-file would write over the input " + input + "; choose another name");
                }
            } catch (IOException e) {
                throw new RelnotesException("cannot read " + input + ": " + LocalFiles.cause(e), e);
            }
        }
    }

    void write(AtomicFiles.Content content) {
        requireApartFrom(List.copyOf(read));
        if (file == null || Set.of("-", "/dev/stdout", "/dev/fd/1").contains(file)) {
            writeToStandardOutput(content);
            return;
        }
        try {
            AtomicFiles.replace(LocalFiles.path(file), out -> buffered(out, content));
        } catch (IOException e) {
            throw new RelnotesException("cannot write " + file + ": " + LocalFiles.cause(e), e);
        }
    }

    private void writeToStandardOutput(AtomicFiles.Content content) {
        try {
            buffered(standardOutput, content);
        } catch (IOException e) {
            if (!isClosedPipe(e)) {
                throw new RelnotesException("cannot write to standard output: " + LocalFiles.cause(e), e);
            }
        }
    }

    private static void buffered(OutputStream stream, AtomicFiles.Content content) throws IOException {
        OutputStream out = new BufferedOutputStream(stream, BUFFER);
        content.writeTo(out);
        out.flush();
    }

    /**
     * Whether a write failed because the reading program, such as {@code head}, has ended, which is no error. Java
     * gives only a message in the system's language, so this closes a pipe of its own and compares the two messages.
     */
    private static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException closed) {
            return Objects.equals(closed.getMessage(), failure.getMessage());
        }
    }
}
