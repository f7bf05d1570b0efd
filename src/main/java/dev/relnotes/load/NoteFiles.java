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
    /** Only a chart's README is looked at, for its sections about upgrades. */
    README("readme");

    private static final String EXTENSION = "(?:\\.(?:md|mdx|markdown|rst|txt|adoc|asciidoc|rdoc))";
    private static final Pattern VERSION = Pattern.compile("\\d++(?:\\.\\d++)*+");

    private final Pattern path;

    /** A file has the name, perhaps with versions after it, or it has a version and lies in a folder of that name. */
    NoteFiles(String names) {
        String versions = "[-_.]?(?:(?:from|to)[-_])?v?\\d(?:[\\d._x-]|to|v)*";
        String named = "(?:" + versions + ")?" + EXTENSION + "?";
        String inFolder = "/[^/]*\\d\\.\\d[^/]*" + EXTENSION + "|/v?\\d++(?:\\.x)?" + EXTENSION;
        this.path = Pattern.compile("(?i)(?:docs?/)?(?:" + names + ")(" + named + "|" + inFolder + ")");
    }

    /** The folders that may hold a package's notes, for a host that lists one folder at a time. */
    static Stream<String> foldersAround(String folder) {
        return Stream.of(folder, inside(folder, "docs"));
    }

    static String inside(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** The files of this kind in a package's folder. One with versions in its name must concern the upgrade. */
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
