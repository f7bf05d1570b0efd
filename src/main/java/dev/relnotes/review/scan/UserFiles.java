package dev.relnotes.review.scan;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.util.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the files to search. Of a folder it leaves out what the user did not write as configuration. */
final class UserFiles {
    private static final String PROSE = ".*\\.(?:md|markdown|rst|adoc|html?)|changelog|news|license";
    private static final String LOCKS = ".*[.-]lock(?:file|\\.json|\\.ya?ml|\\.hcl)?|go\\.sum|npm-shrinkwrap\\.json";
    private static final String RECORDS = ".*\\.(?:tfstate(?:\\..*)?|log|orig|rej)";
    private static final String GENERATED = ".*\\.(?:min\\.js|js\\.map|schema\\.json)";
    private static final Pattern NO_CONFIGURATION =
            Pattern.compile(String.join("|", PROSE, LOCKS, RECORDS, GENERATED), Pattern.CASE_INSENSITIVE);

    /** Folders that hold other people's files. */
    private static final Set<String> VENDORED = Set.of(
            ".git",
            "node_modules",
            "bower_components",
            "vendor",
            "third_party",
            ".terraform",
            ".terragrunt-cache",
            ".venv",
            "site-packages");

    private final Set<Path> own;
    private final Map<String, List<UserFile>> byName = new HashMap<>();

    /** @param own the absolute paths of files that quote the notes, such as the baseline */
    UserFiles(Set<Path> own) {
        this.own = own;
    }

    /** The files that {@code --against} names. It is an error if a path does not exist, or if there is no file. */
    List<UserFile> named(List<String> names) {
        List<UserFile> files = names.stream()
                .flatMap(name -> byName.computeIfAbsent(name, UserFiles::filesAt).stream())
                .filter(this::isUsers)
                .toList();
        if (files.isEmpty() && !names.isEmpty()) {
            throw new RelnotesException("there is no configuration to search in " + String.join(", ", names));
        }
        return files;
    }

    /** The parts of files that configure an upgrade. Their names are relative to the root. */
    List<UserFile> inScope(Path root, List<Region> scope) {
        List<UserFile> files = new ArrayList<>();
        for (Region region : scope) {
            Path path = root.resolve(LocalFiles.path(region.file()))
                    .toAbsolutePath()
                    .normalize();
            UserFile file = new UserFile(region.file(), path, region.firstLine(), region.lastLine(), false);
            if (isConfiguration(path) && isUsers(file)) {
                files.add(file);
            }
        }
        return files;
    }

    private boolean isUsers(UserFile file) {
        return file.path() == null || !own.contains(file.path());
    }

    private static boolean isConfiguration(Path file) {
        return !NO_CONFIGURATION.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static List<UserFile> filesAt(String name) {
        if (name.equals("-")) {
            return List.of(UserFile.STANDARD_INPUT);
        }
        Path root = LocalFiles.path(name);
        try {
            if (!Files.readAttributes(root, BasicFileAttributes.class).isDirectory()) {
                return List.of(UserFile.whole(root).named());
            }
            Path real = root.toRealPath();
            return filesBelow(real).stream()
                    .map(file -> UserFile.whole(root.resolve(real.relativize(file))))
                    .sorted(Comparator.comparing(UserFile::name))
                    .toList();
        } catch (IOException e) {
            throw new RelnotesException("cannot search " + name + ": " + LocalFiles.cause(e), e);
        }
    }

    /** Links are not followed. If one points into the folder, its target is searched anyway. */
    private static List<Path> filesBelow(Path root) throws IOException {
        Set<Path> ignored = ignoredByGit(root);
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean isLeftOut = ignored.contains(folder) || VENDORED.contains(String.valueOf(folder.getFileName()));
                return isLeftOut && !folder.equals(root) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && isConfiguration(file) && !ignored.contains(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            /** A folder that cannot be listed is kept, so that the attempt to read it is reported. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!ignored.contains(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }

    /** If git ignores the folder itself, the user who named it wants all of it searched. */
    private static Set<Path> ignoredByGit(Path folder) {
        if (!git(folder, "check-ignore", ".").isEmpty()) {
            return Set.of();
        }
        String listing = git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");
        Set<Path> ignored = Stream.of(listing.split("\0", -1))
                .filter(name -> !name.isEmpty())
                .map(name -> folder.resolve(LocalFiles.path(name)).normalize())
                .collect(Collectors.toSet());
        return ignored.contains(folder) ? Set.of() : ignored;
    }

    /** What git prints. Outside a repository, or where git is not installed, that is nothing, so nothing is ignored. */
    private static String git(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException notInstalled) {
            return "";
        }
    }
}
