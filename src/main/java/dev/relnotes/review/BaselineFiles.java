package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.review.Baseline.Reviewed;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.AtomicFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The baseline files of one run. Several projects may share a file, which is then read once and written once. */
final class BaselineFiles {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration PAUSE = Duration.ofMillis(20);

    private record Opened(List<Reviewed> items, List<Reviewed> additions) {}

    private final LocalFiles files;
    private final boolean updating;
    private final Map<Path, Opened> opened = new LinkedHashMap<>();

    /**
     * Prepares to read the baseline files, which list the changes that the user has reviewed.
     *
     * @param updating true for {@code --update-baseline}, which may name a file that does not exist yet
     */
    BaselineFiles(ReadOptions options, boolean updating) {
        this.files = new LocalFiles(options);
        this.updating = updating;
    }

    /**
     * Returns the project's upgrade with everything that the baseline file {@code name} lists as reviewed marked as
     * accepted.
     */
    ProjectDiff marked(String name, ProjectDiff project) {
        return BaselineMarks.apply(open(name).items(), project);
    }

    /**
     * Remembers newly reviewed changes for {@link #save} to write to the baseline file, and marks them as accepted in
     * the project's upgrade straight away.
     */
    ProjectDiff markedAfterAdding(String name, ProjectDiff project, List<Reviewed> additions) {
        Opened file = open(name);
        String repository = BaselineMarks.repositoryOf(project);
        List<Reviewed> added =
                additions.stream().map(item -> item.from(repository)).toList();
        file.additions().addAll(added);
        return BaselineMarks.apply(
                Stream.concat(file.items().stream(), added.stream()).toList(), project);
    }

    /**
     * Writes the newly reviewed changes into each baseline file. It does nothing unless the run has {@code
     * --update-baseline}.
     */
    void save() {
        opened.forEach((path, file) -> {
            if (!updating || (file.additions().isEmpty() && Files.exists(path))) {
                return;
            }
            try {
                Path lock = lock(Files.exists(path) ? path.toRealPath() : path);
                try {
                    update(path, file);
                } finally {
                    Files.delete(lock);
                }
            } catch (IOException e) {
                throw new RelnotesException("cannot write " + path + ": " + LocalFiles.cause(e), e);
            }
        });
    }

    private Opened open(String name) {
        return opened.computeIfAbsent(LocalFiles.path(name).toAbsolutePath().normalize(), path -> {
            if (!Files.exists(path) && !updating) {
                throw new RelnotesException(name + ": there is no such baseline; --update-baseline makes it");
            }
            boolean isEmpty = !Files.exists(path)
                    || (Files.isRegularFile(path) && path.toFile().length() == 0);
            Baseline baseline = isEmpty
                    ? Baseline.EMPTY
                    : Baseline.read(name, files.text(name).text());
            return new Opened(baseline.items(), new ArrayList<>());
        });
    }

    /**
     * Waits until no other run is updating a baseline file, and returns the lock file to delete afterwards. The lock is
     * a separate file, as in git, because an update replaces the baseline file and would lose a lock held on that file.
     */
    private static Path lock(Path baseline) throws IOException {
        Path lock = baseline.resolveSibling(baseline.getFileName() + ".lock");
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return Files.createFile(lock);
            } catch (FileAlreadyExistsException held) {
                if (Instant.now().isAfter(deadline)) {
                    throw new IOException("another update holds " + lock + "; if none is running, delete it", held);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    /**
     * Writes newly reviewed changes into a baseline file. The file is read again first, because another run may have
     * added to it since this one started.
     */
    private static void update(Path path, Opened file) throws IOException {
        byte[] before = Files.exists(path) ? Files.readAllBytes(path) : new byte[0];
        Baseline current = parse(path, before);
        List<String> addedMeanwhile = without(namesOf(current.items()), namesOf(file.items()));
        List<Reviewed> additions = new ArrayList<>();
        for (Reviewed item : file.additions()) {
            if (!addedMeanwhile.remove(nameOf(item))) {
                additions.add(item);
            }
        }
        if (additions.isEmpty() && before.length > 0) {
            return;
        }
        byte[] after = BaselineEdit.withAdded(before, current, additions);
        if (!hasExactly(path, after, current.items(), additions)) {
            throw new IOException("items cannot be added without changing what it has, so it was left as it is; save it"
                    + " as UTF-8, and end it with the list under '" + Baseline.KEY + ":'");
        }
        AtomicFiles.replace(path, out -> out.write(after));
    }

    private static boolean hasExactly(Path path, byte[] edited, List<Reviewed> old, List<Reviewed> additions) {
        try {
            List<String> all = namesOf(parse(path, edited).items());
            return all.size() == old.size() + additions.size()
                    && without(without(all, namesOf(old)), namesOf(additions)).isEmpty();
        } catch (RelnotesException broken) {
            return false;
        }
    }

    private static Baseline parse(Path path, byte[] bytes) {
        if (bytes.length == 0) {
            return Baseline.EMPTY;
        }
        return Baseline.read(
                path.toString(), Decoder.decode(bytes, path.toString()).text());
    }

    private static String nameOf(Reviewed item) {
        return String.join("\n", item.id(), item.project(), item.version());
    }

    private static List<String> namesOf(List<Reviewed> items) {
        return items.stream().map(BaselineFiles::nameOf).toList();
    }

    /**
     * Returns the first list with one occurrence of each element of the second removed, so [a, a, b] without [a] is [a,
     * b].
     */
    private static List<String> without(List<String> all, List<String> others) {
        List<String> rest = new ArrayList<>(all);
        others.forEach(rest::remove);
        return rest;
    }
}
