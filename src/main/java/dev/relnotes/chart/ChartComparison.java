package dev.relnotes.chart;

import dev.relnotes.model.Entry;
import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Map;

/**
 * What an upgrade from one version of a Helm chart to another does to the user's values. docs/charts.md has the rules.
 *
 * @param entries one for each key that is broken or whose default changed, the broken ones first
 * @param notices what was not compared although nothing is wrong, and a changed {@code kubeVersion}
 * @param gaps why the comparison, or a part of it, could not be made
 */
public record ChartComparison(List<Entry> entries, List<String> notices, List<String> gaps) {
    /**
     * Compares two versions of a Helm chart against the user's values. A broken chart never causes an exception; the
     * result says what could not be compared.
     *
     * @param oldFiles a chart's files by their paths from its root, with subcharts unpacked to {@code charts/NAME/}
     * @param installations the user's values for each place where the chart is installed, such as staging and
     *     production. Each is a list of maps, with the lowest precedence first.
     */
    public static ChartComparison of(
            Map<String, byte[]> oldFiles, Map<String, byte[]> newFiles, List<List<Value>> installations) {
        return new Comparer().compare(oldFiles, newFiles, installations);
    }
}
