package dev.relnotes.load;

import dev.relnotes.model.Version;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells by its path whether a file holds notes, such as CHANGELOG.md, docs/upgrading.md or changelog/v1.2.0.md. */
enum NoteFiles {
    CHANGELOG("change[-_]?logs?|changes|history|news|releases|release[-_]?notes"),
    GUIDE("(?:upgrad(?:es?|ing)|migrat(?:e|ions?|ing)|updating|breaking[-_]?changes)(?:[-_](?:guides?|notes))?"),
    /** A README, which is read only for a Helm chart, because it may have sections about upgrades. */
    README("readme");

    private static final String EXTENSION = "(?:\\.(?:md|mdx|markdown|rst|txt|adoc|asciidoc|rdoc))";
    private static final Pattern VERSION = Pattern.compile("\\d++(?:\\.\\d++)*+");

    private final Pattern path;

    /**
     * Builds the pattern for the paths of one kind of notes. For the name "changelog", it matches CHANGELOG.md,
     * CHANGELOG-1.2.md and changelog/v1.2.0.md.
     */
    NoteFiles(String names) {
        String versions = "[-_.]?(?:(?:from|to)[-_])?v?\\d(?:[\\d._x-]|to|v)*";
        String named = "(?:" + versions + ")?" + EXTENSION + "?";
        String inFolder = "/[^/]*\\d\\.\\d[^/]*" + EXTENSION + "|/v?\\d++(?:\\.x)?" + EXTENSION;
        this.path = Pattern.compile("(?i)(?:docs?/)?(?:" + names + ")(" + named + "|" + inFolder + ")");
    }

    /**
     * The folders in which a package's release notes are sought when a repository can only be listed one folder at a
     * time: the package's own folder and its "docs".
     */
    static Stream<String> foldersAround(String folder) {
        return Stream.of(folder, inside(folder, "docs"));
    }

    static String inside(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /**
     * Picks the files of this kind, such as changelogs, in a package's folder. A file with a version in its name is
     * picked only if that version concerns the upgrade.
     */
    List<String> among(List<String> paths, String folder, Question question) {
        String prefix = inside(folder, "");
        return paths.stream()
                .filter(file -> file.startsWith(prefix) && fits(file.substring(prefix.length()), question))
                .toList();
    }

    private boolean fits(String file, Question question) {
        Matcher parts = path.matcher(file);
        if (!parts.matches() || (this == README && file.contains("/"))) {
            return false;
        }
        List<Version> versions = VERSION.matcher(parts.group(1))
                .results()
                .flatMap(number -> Optional.ofNullable(Version.parse(number.group())).stream())
                .toList();
        return versions.isEmpty() || versions.stream().anyMatch(question::concerns);
    }
}
