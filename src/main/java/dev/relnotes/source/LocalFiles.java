package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads files, folders and standard input. */
public final class LocalFiles {
    private final SizeLimit limit;

    public LocalFiles(SizeLimit limit) {
        this.limit = limit;
    }

    /** The path that a user's text names. */
    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new RelnotesException(
                    name
                            + ": this name cannot be used as a path; if it is not ASCII, set a UTF-8 locale such as LC_ALL=C.UTF-8",
                    e);
        }
    }

    /** An I/O failure's cause, in a few words. */
    public static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }

    List<Document> standardInput(InputStream in) {
        String origin = "<stdin>";
        try {
            return Contents.of(origin, Decoder.decode(limit.read(in, origin), origin));
        } catch (IOException e) {
            throw new RelnotesException("cannot read standard input: " + cause(e), e);
        }
    }

    List<Document> fileOrFolder(String name, List<Warning> warnings) {
        Path path = path(name);
        return Files.isDirectory(path) ? folder(path, warnings) : Contents.of(name, text(name));
    }

    public String text(String name) {
        Path path = path(name);
        try {
            limit.check(Files.size(path), name);
            try (InputStream in = new FileInputStream(path.toFile())) {
                return Decoder.decode(limit.read(in, name), name);
            }
        } catch (IOException e) {
            String cause = Files.exists(path) && !Files.isReadable(path) ? "permission denied" : cause(e);
            throw new RelnotesException("cannot read " + name + ": " + cause, e);
        }
    }

    private List<Document> folder(Path folder, List<Warning> warnings) {
        List<Path> paths;
        try (Stream<Path> listing = Files.list(folder)) {
            paths = listing.filter(path -> !path.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new RelnotesException("cannot read " + folder + ": " + cause(e), e);
        }
        List<Document> documents = new ArrayList<>();
        for (Path path : paths) {
            String name = path.toString();
            if (Files.isDirectory(path)) {
                warnings.add(skippedFolder(name));
            } else {
                documents.addAll(folderMember(() -> Contents.of(name, text(name)), warnings));
            }
        }
        return documents;
    }

    static Warning skippedFolder(String name) {
        return new Warning(
                name, 0, Warning.Rule.USAGE, "skipped: a folder inside a folder; name it as a source to read it");
    }

    /** The documents of one file in a folder, or none and a warning if it cannot hold notes. */
    static List<Document> folderMember(Supplier<List<Document>> reader, List<Warning> warnings) {
        try {
            return reader.get().stream().map(Document::inFolder).toList();
        } catch (UnusableInputException e) {
            warnings.add(new Warning(e.origin, 0, Warning.Rule.USAGE, "skipped: " + e.reason));
            return List.of();
        }
    }
}
