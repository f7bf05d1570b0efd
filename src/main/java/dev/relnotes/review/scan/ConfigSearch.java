package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.review.scan.FileSearch.Match;
import dev.relnotes.source.Decoder;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.UnusableInputException;
import dev.relnotes.util.Region;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the names that upgrades remove or change in the user's own files. Each file is read once for all upgrades. */
public final class ConfigSearch {
    private static final int MAX_FILE_BYTES = 16 << 20;

    /**
     * An upgrade, and the user's files to search for the names that it changes. With no paths and no scope, nothing is
     * searched.
     *
     * @param paths files and folders as the user named them; "-" is standard input
     * @param root the folder that the names in {@code scope} are relative to
     * @param scope the parts of files that configure the upgraded software
     */
    public record Request(ProjectDiff project, List<String> paths, Path root, List<Region> scope) {
        public Request(ProjectDiff project, List<String> paths) {
            this(project, paths, Path.of(""), List.of());
        }
    }

    /** A file that should have been searched, and why it was not. */
    public record Unsearched(String file, String cause) {}

    /**
     * An upgrade whose changes carry their matches in the user's files. If any files were to be searched, a notice says
     * which.
     *
     * @param error why the search could not start, such as a path that does not exist; else null
     */
    public record Searched(
            ProjectDiff project,
            List<Unsearched> unsearched,
            @Nullable String error) {
        public List<Warning> warnings() {
            return unsearched.stream()
                    .map(file -> new Warning(file.file(), 0, Warning.Rule.USAGE, "not searched: " + file.cause()))
                    .toList();
        }
    }

    private record Plan(
            Request request,
            List<UserFile> files,
            List<Wanted> wanted,
            @Nullable String error) {}

    /**
     * The result of searching one of the user's files.
     *
     * @param hasText false for an empty or a binary file
     */
    private record Outcome(
            List<Match> matches, boolean hasText, @Nullable String failure) {
        static final Outcome NO_MATCHES = new Outcome(List.of(), true, null);
    }

    private ConfigSearch() {}

    /**
     * Searches the user's files for several upgrades at once, and returns one result for each upgrade, in the same
     * order.
     *
     * @param own the absolute paths of files that quote the notes, such as the baseline, which are never searched
     */
    public static List<Searched> run(List<Request> requests, Set<Path> own, InputStream standardInput) {
        UserFiles userFiles = new UserFiles(own);
        List<Plan> plans =
                requests.stream().map(request -> plan(request, userFiles)).toList();
        SubjectIndex index = new SubjectIndex(
                plans.stream().flatMap(plan -> plan.wanted().stream()).toList());
        Map<String, UserFile> toRead = new LinkedHashMap<>();
        for (Plan plan : plans) {
            // A file that the user named is read even if there is nothing to search for, because it may be a pipe whose
            // writer is waiting.
            plan.files().stream()
                    .filter(file -> file.isNamed() || !plan.wanted().isEmpty())
                    .forEach(file -> toRead.putIfAbsent(file.identity(), file));
        }
        Map<String, Outcome> outcomes = toRead.values().parallelStream()
                .collect(Collectors.toMap(UserFile::identity, file -> search(file, index, standardInput)));
        return plans.stream().map(plan -> answer(plan, outcomes)).toList();
    }

    private static Plan plan(Request request, UserFiles userFiles) {
        try {
            List<UserFile> inScope = userFiles.inScope(request.root(), request.scope());
            // If a file is both named with --against and found to configure the package, all of it is searched, and
            // matches are reported under its path in the repository.
            List<UserFile> files = new ArrayList<>(inScope);
            userFiles.named(request.paths()).forEach(named -> files.add(named.calledAsIn(inScope)));
            return new Plan(request, files, files.isEmpty() ? List.of() : Wanted.allOf(request.project()), null);
        } catch (RelnotesException e) {
            return new Plan(request, List.of(), List.of(), e.getMessage());
        }
    }

    private static Searched answer(Plan plan, Map<String, Outcome> outcomes) {
        Hits hits = new Hits(plan.wanted());
        Set<Unsearched> unsearched = new LinkedHashSet<>();
        Set<String> searched = new LinkedHashSet<>();
        for (UserFile file : plan.files()) {
            Outcome outcome = outcomes.getOrDefault(file.identity(), Outcome.NO_MATCHES);
            if (outcome.failure() != null) {
                unsearched.add(new Unsearched(file.name(), outcome.failure()));
            } else if (outcome.hasText()) {
                searched.add(file.name());
                hits.add(file, outcome.matches());
            } else if (file.isStream()) {
                // An empty pipe is an error: the command that should have written the user's configuration into it has
                // failed, or the release notes were read from the same input.
                String error = "there is no configuration to search in " + file.name() + ": it is empty";
                return new Searched(plan.request().project(), List.of(), error);
            }
        }
        ProjectDiff project = hits.addedTo(plan.request().project());
        boolean asked =
                !plan.request().scope().isEmpty() || !plan.request().paths().isEmpty();
        List<String> notices = asked ? List.of(notice(searched)) : List.of();
        return new Searched(project.withNotices(notices), List.copyOf(unsearched), plan.error());
    }

    /**
     * Writes the notice of which files were searched, such as "Searched: 3 files in apps/rocket". A subfolder of a
     * listed folder is not listed too.
     */
    private static String notice(Set<String> names) {
        List<String> folders = names.stream()
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .distinct()
                .toList();
        List<String> outermost = folders.stream()
                .filter(folder ->
                        folders.stream().noneMatch(other -> !other.equals(folder) && folder.startsWith(other)))
                .map(folder -> folder.isEmpty() ? "the root folder" : folder.substring(0, folder.length() - 1))
                .toList();
        String count = "Searched: " + names.size() + (names.size() == 1 ? " file" : " files");
        if (outermost.isEmpty()) {
            return count;
        }
        return count + " in " + (outermost.size() > 3 ? outermost.size() + " folders" : String.join(", ", outermost));
    }

    private static Outcome search(UserFile file, SubjectIndex index, InputStream standardInput) {
        try {
            byte[] bytes = bytesOf(file, standardInput);
            try {
                String text = Decoder.decode(bytes, file.name()).text();
                return new Outcome(FileSearch.matches(file.name(), text, index), true, null);
            } catch (UnusableInputException emptyOrBinary) {
                boolean isBinary = !new String(bytes, StandardCharsets.ISO_8859_1).isBlank();
                return new Outcome(List.of(), false, file.isNamed() && isBinary ? "it is not text" : null);
            }
        } catch (IOException e) {
            return new Outcome(List.of(), false, LocalFiles.cause(e));
        }
    }

    private static byte[] bytesOf(UserFile file, InputStream standardInput) throws IOException {
        Path path = file.path();
        if (path == null) {
            return limited(standardInput);
        }
        // Symbolic links are not followed unless the user named them, because a pull request can add a link to any file
        // of the machine, or to a device that never ends.
        if (!file.isNamed() && Files.isSymbolicLink(path)) {
            throw new IOException("it is a link");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return limited(in);
        }
    }

    private static byte[] limited(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
        if (bytes.length > MAX_FILE_BYTES) {
            throw new IOException("it is over 16 MB");
        }
        return bytes;
    }
}
