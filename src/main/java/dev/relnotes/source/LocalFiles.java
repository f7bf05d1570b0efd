package dev.relnotes.source;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads release notes and other input from local files, folders and standard input. */
public final class LocalFiles {
    private static final String STDIN = "<stdin>";

    private final SizeLimit limit;
    private final ReadOptions options;

    public LocalFiles(ReadOptions options) {
        this.limit = new SizeLimit(options.maxInputBytes());
        this.options = options;
    }

    /** Turns a file name from the user into a path, with a clear error if the system cannot represent it. */
    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new RelnotesException(
                    name + ": this name cannot be used as a path; "
                            + "if it is not ASCII, set a UTF-8 locale such as LC_ALL=C.UTF-8",
                    e);
        }
    }

    /** Describes the cause of an I/O failure in a few words, such as "no such file or folder". */
    public static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return Objects.requireNonNullElse(reason, e.getClass().getSimpleName());
    }

    /** Reads the release notes in a file, or in the files of a folder. The name "-" means standard input. */
    public Batch read(String name) {
        if (name.equals("-")) {
            return Batch.ofFile(STDIN, bytes(options.standardInput()));
        }
        return Files.isDirectory(path(name)) ? folder(path(name)) : Batch.ofFile(name, bytes(name));
    }

    public Decoder.Decoded text(String name) {
        return Decoder.decode(bytes(name), name);
    }

    /** Reads a file's text, or the text of standard input if the name is "-". */
    public Decoder.Decoded text(String name, InputStream standardInput) {
        return name.equals("-") ? Decoder.decode(bytes(standardInput), STDIN) : text(name);
    }

    private byte[] bytes(InputStream standardInput) {
        try {
            return limit.read(standardInput, STDIN);
        } catch (IOException e) {
            throw new RelnotesException("cannot read standard input: " + cause(e), e);
        }
    }

    public byte[] bytes(String name) {
        Path path = path(name);
        options.onRead().accept(path);
        try {
            limit.check(Files.size(path), name);
            // Without the buffer, FileInputStream asks for the file position, which fails on a named pipe.
            try (InputStream in = new BufferedInputStream(new FileInputStream(path.toFile()))) {
                return limit.read(in, name);
            }
        } catch (IOException e) {
            String cause = Files.exists(path) && !Files.isReadable(path) ? "permission denied" : cause(e);
            throw new RelnotesException("cannot read " + name + ": " + cause, e);
        }
    }

    private Batch folder(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            Stream<Path> visible =
                    listing.filter(path -> !path.getFileName().toString().startsWith("."));
            return Batch.joined(visible.sorted().map(this::member).toList());
        } catch (IOException e) {
            throw new RelnotesException("cannot read " + folder + ": " + cause(e), e);
        }
    }

    private Batch member(Path path) {
        String name = path.toString();
        if (Files.exists(path) && !Files.isDirectory(path) && !Files.isRegularFile(path)) {
            return Batch.skipped(name, "a pipe or a device; name it as a source to read it");
        }
        if (Files.isDirectory(path)) {
            return Batch.ofSubfolder(name);
        }
        return Batch.ofFolderMember(() -> Batch.ofFile(name, bytes(name)));
    }
}
