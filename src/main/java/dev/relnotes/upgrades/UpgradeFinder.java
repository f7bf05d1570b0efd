package dev.relnotes.upgrades;

import dev.relnotes.model.Warning;
import java.nio.file.Path;
import java.util.List;

/** A way to find upgrades, such as a manifest or a git diff. It loads no notes and uses no network. */
public interface UpgradeFinder {
    /**
     * What a finder found.
     *
     * @param settings all the settings that the findings may have, so that a report can check them before it fetches
     * @param ownFiles the files that the upgrades were read from, which must not be searched as configuration
     * @param root the folder that the paths in each {@link Usage} start from
     * @param scoped whether each upgrade comes with the files that configure it, so that no {@code --against} is needed
     * @param notices what the user should know about the change as a whole, such as a version that was not understood
     */
    record Found(
            List<Finding> findings,
            List<Settings> settings,
            List<String> ownFiles,
            List<Warning> warnings,
            Path root,
            boolean scoped,
            List<String> notices) {}

    /** Throws if the input as a whole is unusable. Trouble with one project is a {@link Finding} like any other. */
    Found find();
}
