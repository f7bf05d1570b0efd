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

/**
 * Lists the user's files to search. Within a folder it skips what is not the user's own configuration, such as
 * documentation, lock files and vendored code.
 */
final class UserFiles {
    private static final String PROSE = ".*\\.(?:md|markdown|rst|adoc|html?)|changelog|news|license";
    private static final String LOCKS = ".*[.-]lock(?:file|\\.json|\\.ya?ml|\\.hcl)?|go\\.sum|npm-shrinkwrap\\.json";
    private static final String RECORDS = ".*\\.(?:tfstate(?:\\..*)?|log|orig|rej)";
    private static final String GENERATED = ".*\\.(?:min\\.js|js\\.map|schema\\.json)";
    private static final Pattern NO_CONFIGURATION =
            Pattern.compile(String.join("|", PROSE, LOCKS, RECORDS, GENERATED), Pattern.CASE_INSENSITIVE);

    /** The names of folders that are not searched because they hold other people's files, such as node_modules. */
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

    /**
     * Prepares to list the user's files to search.
     *
     * @param own the absolute paths of files to skip because they quote the release notes, such as the baseline file
     */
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

    /**
     * Returns the files, or ranges of their lines, that configure an upgraded package. The paths in {@code scope} are
     * relative to {@code root}.
     */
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

    /**
     * Lists the files under a folder without following symbolic links. If a link points to a file within the folder,
     * that file is listed anyway.
     */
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

            /**
             * A folder that cannot be listed stays among the files to search, so that the user is told that it could
             * not be read.
             */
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

    /**
     * Returns the files in a folder that git ignores, which are not searched. If git ignores the folder itself, the
     * result is empty, because the user who named that folder wants all of it searched.
     */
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

    /**
     * Runs git in a folder and returns its output. Outside a repository, or if git is not installed, the output is
     * empty, so no file counts as ignored by git.
     */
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
