package dev.relnotes.upgrades;

import dev.relnotes.tree.Value;
import dev.relnotes.util.Lists;
import dev.relnotes.util.Region;
import java.util.List;

/**
 * How the user's repository uses a package that is upgraded. Paths are relative to the repository's root.
 *
 * @param scope the files, or the parts of files, that configure the package
 * @param installations for a Helm chart, the user's values for each place where the chart is installed, such as staging
 *     and production. Each is a list of YAML mappings like values.yaml, in which later ones override earlier ones.
 * @param unreadValues a sentence for each source of values that cannot be known, such as a Secret
 * @param brokenValues a sentence for each source of values that is there but cannot be read, such as broken YAML
 */
public record Usage(
        List<Region> scope, List<List<Value>> installations, List<String> unreadValues, List<String> brokenValues) {
    public static final Usage UNKNOWN = new Usage(List.of(), List.of(), List.of(), List.of());

    /** Returns this usage with the installations of another one too. The scope stays as it is. */
    public Usage withValuesOf(Usage other) {
        return new Usage(
                scope,
                Lists.joined(installations, other.installations),
                Lists.joined(unreadValues, other.unreadValues),
                Lists.joined(brokenValues, other.brokenValues));
    }
}
