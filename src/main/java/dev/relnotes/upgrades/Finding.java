package dev.relnotes.upgrades;

import dev.relnotes.model.Update;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link UpgradeFinder} found out about one project: an upgrade to review, a notice, a change that cannot be
 * checked, or an error. Each finding becomes a row of the report.
 */
public sealed interface Finding {
    /**
     * An upgrade whose release notes should be read.
     *
     * @param to the new version, or null for the latest stable release
     * @param tagNames what the project's git tags may start with, such as "rocket" for the tag {@code rocket-1.2.0}
     * @param update the package that a pull request upgrades, or null for a project that only relnotes.yaml lists. If
     *     the notes of a pull request's package cannot be loaded, the package is reported as not checked, and not as an
     *     error.
     * @param folder the package's folder in its repository, or null
     */
    record Upgrade(
            Project project,
            String from,
            @Nullable String to,
            List<String> tagNames,
            @Nullable Update update,
            @Nullable String folder,
            Usage usage)
            implements Finding {
        public Upgrade(
                Project project, String from, @Nullable String to, List<String> tagNames, @Nullable Update update) {
            this(project, from, to, tagNames, update, null, Usage.UNKNOWN);
        }
    }

    record Unchanged(String name, String version) implements Finding {}

    /**
     * A package that the report only mentions, and that never fails the check: a rebuild of the same version, or a
     * package that the user's relnotes.yaml says to ignore.
     */
    record Noted(
            String name, @Nullable String from, @Nullable String to, String notice) implements Finding {
        static Noted ignored(String name, @Nullable String from, @Nullable String to) {
            return new Noted(name, from, to, "ignored, as the manifest asks");
        }
    }

    /**
     * A package that changed but has no release notes to read, such as an image that only has a new digest. The report
     * lists the package as not checked.
     */
    record Unchecked(Project project, Update update, String why) implements Finding {}

    /**
     * A project in the user's relnotes.yaml that cannot be reviewed, for example because the pattern that should find
     * its current version in a file matches nothing.
     */
    record Failed(
            String name, @Nullable String from, @Nullable String to, String error) implements Finding {}
}
