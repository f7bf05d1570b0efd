package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.review.scan.SubjectIndex.Match;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.UnusableInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the names that upgrades remove or change in the user's own files. Each file is read once for all upgrades. */
public final class ConfigSearch {
    private static final long MAX_FILE_BYTES = 16 << 20;
    private static final int MOST_HITS = 50;

    /** Documentation is left out of a folder: it configures nothing, and it may quote the release notes. */
    private static final Pattern PROSE =
            Pattern.compile("(?i).*\\.(?:md|markdown|rst|adoc|html?)|changelog|news|license");

    /** An upgrade, and the files and folders to hold it against. With no paths, nothing is searched for it. */
    public record Request(ProjectDiff project, List<String> paths) {}

    /**
     * An upgrade whose items have their hits, and a warning for each file that could not be searched.
     *
     * @param error why the search could not start, such as a path that does not exist; else null
     */
    public record Searched(
            ProjectDiff project,
            List<Warning> warnings,
            @Nullable String error) {}

    private record Listing(List<Path> files, @Nullable String error) {}

    private record InFile(List<Match> matches, List<Warning> warnings) {}

    private ConfigSearch() {}

    /**
     * Gives one answer for each request, in the same order.
     *
     * @param own the absolute paths of files that quote the notes, such as the baseline, which are never searched
     */
    public static List<Searched> run(List<Request> requests, Set<Path> own) {
        Map<List<String>, Listing> listings = new HashMap<>();
        List<Wanted> wanted = new ArrayList<>();
        Set<Path> files = new LinkedHashSet<>();
        for (Request request : requests) {
            Listing listing = listings.computeIfAbsent(request.paths(), paths -> list(paths, own));
            List<Wanted> names = listing.files().isEmpty() ? List.of() : Wanted.allOf(request.project());
            if (!names.isEmpty()) {
                wanted.addAll(names);
                files.addAll(listing.files());
            }
        }
        SubjectIndex index = new SubjectIndex(wanted);
        Map<Path, InFile> found =
                files.parallelStream().collect(Collectors.toMap(file -> file, file -> search(file, index)));
        return requests.stream()
                .map(request -> answer(request.project(), Objects.requireNonNull(listings.get(request.paths())), found))
                .toList();
    }

    private static Searched answer(ProjectDiff project, Listing listing, Map<Path, InFile> found) {
        IdentityHashMap<Item, Set<Hit>> hits = new IdentityHashMap<>();
        List<Warning> warnings = new ArrayList<>();
        for (Path file : listing.files()) {
            InFile inFile = found.getOrDefault(file, new InFile(List.of(), List.of()));
            warnings.addAll(inFile.warnings());
            inFile.matches()
                    .forEach(match -> hits.computeIfAbsent(match.wanted().item(), item -> new LinkedHashSet<>())
                            .add(new Hit(match.wanted().subject(), nameOf(file), match.line())));
        }
        Function<Item, List<Hit>> hitsOf = item ->
                hits.getOrDefault(item, Set.of()).stream().limit(MOST_HITS).toList();
        List<Release> releases = project.releases().stream()
                .map(release -> withHits(release, hitsOf))
                .toList();
        return new Searched(
                listing.files().isEmpty() ? project : project.withReleases(releases), warnings, listing.error());
    }

    private static Release withHits(Release release, Function<Item, List<Hit>> hitsOf) {
        return release.withContent(
                release.entries().stream()
                        .map(entry ->
                                entry.toBuilder().hits(hitsOf.apply(entry)).build())
                        .toList(),
                release.notes().stream()
                        .map(note -> note.reviewed(hitsOf.apply(note), note.accepted()))
                        .toList());
    }

    private static Listing list(List<String> paths, Set<Path> own) {
        try {
            List<Path> files = paths.stream()
                    .flatMap(path -> filesIn(path).stream())
                    .distinct()
                    .filter(file -> !own.contains(file.toAbsolutePath().normalize()))
                    .toList();
            if (files.isEmpty() && !paths.isEmpty()) {
                return new Listing(files, "there is no configuration to search in " + String.join(", ", paths));
            }
            return new Listing(files, null);
        } catch (RelnotesException e) {
            return new Listing(List.of(), e.getMessage());
        }
    }

    /** Links inside a folder are not followed. If one points into the folder, its target is searched anyway. */
    private static List<Path> filesIn(String name) {
        Path root = LocalFiles.path(name);
        try {
            Path real = root.toRealPath();
            if (!Files.isDirectory(real)) {
                return List.of(root.normalize());
            }
            try (Stream<Path> files = Files.find(real, Integer.MAX_VALUE, (file, is) -> is.isRegularFile())) {
                return files.filter(file ->
                                !PROSE.matcher(file.getFileName().toString()).matches())
                        .filter(file -> !nameOf(file).contains("/.git/"))
                        .map(file -> root.resolve(real.relativize(file)).normalize())
                        .sorted()
                        .toList();
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        } catch (IOException e) {
            throw new RelnotesException("cannot search " + name + ": " + LocalFiles.cause(e), e);
        }
    }

    private static String nameOf(Path path) {
        return path.toString().replace('\\', '/');
    }

    private static InFile search(Path path, SubjectIndex index) {
        String name = nameOf(path);
        try {
            if (Files.size(path) > MAX_FILE_BYTES) {
                throw new IOException("it is over 16 MB");
            }
            String text = Decoder.decode(Files.readAllBytes(path), name).text();
            return new InFile(index.matchesIn(new ConfigFile(name, text)), List.of());
        } catch (UnusableInputException emptyOrBinary) {
            return new InFile(List.of(), List.of());
        } catch (IOException e) {
            Warning warning = new Warning(name, 0, Warning.Rule.USAGE, "not searched: " + LocalFiles.cause(e));
            return new InFile(List.of(), List.of(warning));
        }
    }
}
