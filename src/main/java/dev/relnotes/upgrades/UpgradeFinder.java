package dev.relnotes.upgrades;

import dev.relnotes.model.Warning;
import java.nio.file.Path;
import java.util.List;

/**
 * A way to find out which upgrades to review, such as reading relnotes.yaml or a git diff. A finder loads no release
 * notes and uses no network.
 */
public interface UpgradeFinder {
    /**
     * The upgrades that were found in relnotes.yaml, in a pull request's description or in a git diff.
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

    /**
     * Finds the upgrades to review. Throws only if the input as a whole is unusable; trouble with one project is
     * returned as a {@link Finding}, so that the other projects are still reviewed.
     */
    Found find();
}
