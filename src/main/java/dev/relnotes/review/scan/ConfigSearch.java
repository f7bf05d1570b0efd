package dev.relnotes.review.scan;

import dev.relnotes.impact.StoredImpact;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.UnusableInputException;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the subjects of a diff in the user's own files. */
public final class ConfigSearch {
    private static final long MAX_FILE_BYTES = 16 << 20;
    private static final int MOST_HITS = 50;

    /** Prose is no configuration, and may be the very notes. */
    private static final Pattern PROSE =
            Pattern.compile("(?i).*\\.(?:md|markdown|rst|adoc|html?)|changelog|news|license");

    /** The document with its hits, and the files that could not be searched. */
    public record Searched(ReleaseNotes notes, List<Warning> warnings) {}

    private record Place(Wanted wanted, Hit hit) {}

    private record InFile(List<Place> places, List<Warning> warnings) {}

    private ConfigSearch() {}

    /** @param own relnotes' own files, such as the baseline, which quote the notes */
    public static Searched in(List<String> roots, Set<Path> own, ReleaseNotes notes) {
        if (roots.isEmpty()) {
            return new Searched(notes, List.of());
        }
        SubjectIndex index = SubjectIndex.of(notes.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> !item.subjects().isEmpty())
                .flatMap(item -> StoredImpact.subjects(item).stream().map(subject -> Wanted.of(item, subject)))
                .toList());
        List<Path> files = roots.stream()
                .flatMap(root -> filesIn(root).stream())
                .distinct()
                .filter(file -> !own.contains(file.toAbsolutePath().normalize()))
                .toList();
        if (files.isEmpty()) {
            throw new RelnotesException("there is no configuration to search in " + String.join(", ", roots));
        }
        if (index.isEmpty()) {
            return new Searched(notes, List.of());
        }
        List<InFile> results =
                files.parallelStream().map(file -> search(file, index)).toList();
        Map<Item, Set<Hit>> hits = new IdentityHashMap<>();
        results.forEach(result -> result.places.forEach(
                place -> hits.computeIfAbsent(place.wanted.item(), unused -> new LinkedHashSet<>())
                        .add(place.hit)));
        Function<Item, List<Hit>> hitsOf = item ->
                hits.getOrDefault(item, Set.of()).stream().limit(MOST_HITS).toList();
        List<Release> releases = notes.releases().stream()
                .map(release -> release.withContent(
                        release.entries().stream()
                                .map(entry -> entry.toBuilder()
                                        .hits(hitsOf.apply(entry))
                                        .build())
                                .toList(),
                        release.notes().stream()
                                .map(note -> note.reviewed(hitsOf.apply(note), note.accepted()))
                                .toList()))
                .toList();
        return new Searched(
                new ReleaseNotes(releases, notes.diffs()),
                results.stream().flatMap(result -> result.warnings.stream()).toList());
    }

    private static List<Path> filesIn(String name) {
        Path root = LocalFiles.path(name);
        try {
            Path real = root.toRealPath();
            if (!Files.isDirectory(real)) {
                return List.of(root.normalize());
            }
            List<Path> files = new ArrayList<>();
            Files.walkFileTree(real, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    return folder.endsWith(".git") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    // A link that stays in the tree leads to a file that is searched anyway.
                    if (attributes.isRegularFile()
                            && !PROSE.matcher(file.getFileName().toString()).matches()) {
                        files.add(root.resolve(real.relativize(file)).normalize());
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
            Collections.sort(files);
            return files;
        } catch (IOException e) {
            throw new RelnotesException("cannot search " + name + ": " + LocalFiles.cause(e), e);
        }
    }

    private static InFile search(Path path, SubjectIndex index) {
        String name = path.toString().replace('\\', '/');
        try {
            if (Files.size(path) > MAX_FILE_BYTES) {
                return unsearched(name, "it is over 16 MB");
            }
            ConfigFile file = ConfigFile.of(
                    name, Decoder.decode(Files.readAllBytes(path), name).text());
            return new InFile(
                    index.matchesIn(file).stream()
                            .sorted(Comparator.comparingInt(SubjectIndex.Match::line))
                            .map(match -> new Place(
                                    match.wanted(), new Hit(match.wanted().subject(), name, match.line())))
                            .toList(),
                    List.of());
        } catch (UnusableInputException e) {
            // It is empty, or binary.
            return new InFile(List.of(), List.of());
        } catch (IOException e) {
            return unsearched(name, LocalFiles.cause(e));
        }
    }

    private static InFile unsearched(String name, String cause) {
        return new InFile(List.of(), List.of(new Warning(name, 0, Warning.Rule.USAGE, "not searched: " + cause)));
    }
}
