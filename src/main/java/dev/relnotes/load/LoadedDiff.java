package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Warning;
import java.util.List;
import java.util.stream.Stream;

/**
 * One project's upgrade as its notes tell it, before any filter is applied.
 *
 * @param inputs everything that the sources hold, including the releases outside the upgrade
 * @param appVersions the version of a chart's software before and after; empty if it is unknown or does not change
 */
public record LoadedDiff(ProjectDiff upgrade, List<Warning> warnings, List<Input> inputs, List<String> appVersions) {
    /** An upgrade for which no notes were read. */
    public static LoadedDiff of(ProjectDiff upgrade, List<Warning> warnings) {
        return new LoadedDiff(upgrade, warnings, List.of(), List.of());
    }

    /** Adds a notice to the diff, and repeats it as a warning for those who read only standard error. */
    public LoadedDiff withNotice(String notice) {
        List<Warning> all = Stream.concat(warnings.stream(), Stream.of(Warning.usage(notice)))
                .toList();
        return new LoadedDiff(upgrade.withNotices(List.of(notice)), all, inputs, appVersions);
    }

    /** Whether the tags carry a product's name, as {@code fins-2.0.0} does, so the repository releases others too. */
    public boolean isOneOfSeveral() {
        return upgrade.releases().stream()
                .map(release -> Products.ofTag(release.tag()))
                .anyMatch(name -> name != null && !name.isEmpty());
    }

    /** Adds a notice if the upgrade of a chart also upgrades its software, whose notes were not read. */
    public LoadedDiff withAppUnchecked() {
        if (appVersions.isEmpty()) {
            return this;
        }
        return withNotice("the chart's software moves from " + String.join(" to ", appVersions)
                + " and was not checked; 'app' in a manifest names its notes");
    }
}
