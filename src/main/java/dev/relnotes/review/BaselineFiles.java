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

    /** @param updating true for {@code --update-baseline}, which may name a file that does not exist yet */
    BaselineFiles(ReadOptions options, boolean updating) {
        this.files = new LocalFiles(options);
        this.updating = updating;
    }

    /** Returns the project with the items and gaps that the file {@code name} lists marked as accepted. */
    ProjectDiff marked(String name, ProjectDiff project) {
        return BaselineMarks.apply(open(name).items(), project);
    }

    /** Remembers the additions for {@link #save}, and marks the project as if the file had them already. */
    ProjectDiff markedAfterAdding(String name, ProjectDiff project, List<Reviewed> additions) {
        Opened file = open(name);
        String repository = BaselineMarks.repositoryOf(project);
        List<Reviewed> added =
                additions.stream().map(item -> item.from(repository)).toList();
        file.additions().addAll(added);
        return BaselineMarks.apply(
                Stream.concat(file.items().stream(), added.stream()).toList(), project);
    }

    /** Writes each file's additions. It does nothing unless the run has {@code --update-baseline}. */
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
     * Waits until no other run is updating the file, and returns the lock to delete afterwards. The lock is a file of
     * its own, as git's are, because an update replaces the baseline, and a lock on that would stay with the old one.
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

    /** Reads the file again, because another run may have added to it since this one started. */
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

    /** Takes away one equal element for each of the others. */
    private static List<String> without(List<String> all, List<String> others) {
        List<String> rest = new ArrayList<>(all);
        others.forEach(rest::remove);
        return rest;
    }
}
