package dev.relnotes.upgrades;

import dev.relnotes.model.Update;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link UpgradeFinder} says about one project. Each finding becomes a row of the report. */
public sealed interface Finding {
    /**
     * An upgrade whose notes should be read.
     *
     * @param to null for the latest stable release
     * @param tagNames what its tags may start with, such as "rocket" for the tag {@code rocket-1.2.0}
     * @param update the package that a change upgrades, or null for a project that only a manifest lists. If the notes
     *     of such a package cannot be loaded, that is a gap and not a failure.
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

    /** A package that is listed with a notice and trips nothing: a rebuild, or one that the manifest ignores. */
    record Noted(
            String name, @Nullable String from, @Nullable String to, String notice) implements Finding {
        static Noted ignored(String name, @Nullable String from, @Nullable String to) {
            return new Noted(name, from, to, "ignored, as the manifest asks");
        }
    }

    /** A package that changed but has no notes to read, such as an image that only has a new digest. It is a gap. */
    record Unchecked(Project project, Update update, String why) implements Finding {}

    /** A project of a manifest that is unusable, for example because its pin matches no version. */
    record Failed(
            String name, @Nullable String from, @Nullable String to, String error) implements Finding {}
}
