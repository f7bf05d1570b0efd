package dev.relnotes.upgrades.git.shapes;

import dev.relnotes.tree.Value;
import dev.relnotes.upgrades.git.repo.RepoFile;
import dev.relnotes.upgrades.git.repo.RepoPaths;
import dev.relnotes.upgrades.git.repo.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a Helm chart's version in a YAML mapping that names the chart, its repository and its version side by side, as
 * kustomize, k3s and Ansible do. A table lists the keys that each tool uses.
 */
final class ChartKeys implements Shape {
    /**
     * The YAML keys with which one deployment tool names a Helm chart, its repository, its version and its values.
     *
     * @param parent the key that the mapping stands under, or "" for any
     * @param files the keys that name values files, lowest precedence first
     * @param inline the keys that hold values, which take precedence over the files
     */
    private record Row(
            String parent, String chart, String repository, String version, List<String> files, List<String> inline) {
        boolean fits(Value mapping) {
            boolean hasAddress =
                    mapping.has(repository) || Trees.text(mapping, chart).startsWith("oci://");
            return hasAddress && mapping.find(chart) != null && (parent.isEmpty() || parent.equals(mapping.name()));
        }
    }

    private static final List<Row> ROWS = List.of(
            // These are the keys with which kustomize names a Helm chart, under "helmCharts".
            new Row(
                    "helmCharts",
                    "name",
                    "repo",
                    "version",
                    List.of("valuesFile", "additionalValuesFiles"),
                    List.of("valuesInline")),
            // These are the keys with which k3s's HelmChart resource and Rancher's fleet.yaml name a Helm chart.
            new Row("", "chart", "repo", "version", List.of("valuesFiles"), List.of("values", "valuesContent")),
            // These are the keys with which Ansible's helm module names a Helm chart.
            new Row(
                    "",
                    "chart_ref",
                    "chart_repo_url",
                    "chart_version",
                    List.of("values_files"),
                    List.of("values", "release_values")));

    @Override
    public List<Pinned> in(RepoFile file, Revision revision) {
        List<Pinned> all = new ArrayList<>();
        for (Value document : file.isYaml() ? file.documents() : List.<Value>of()) {
            List<Value> mappings = Trees.mappings(document);
            for (Row row : ROWS) {
                List<Value> charts = mappings.stream().filter(row::fits).toList();
                charts.forEach(chart -> pinned(row, chart, charts, document).forEach(all::add));
            }
        }
        return all;
    }

    private static Stream<Pinned> pinned(Row row, Value chart, List<Value> allInDocument, Value document) {
        Upstream upstream = Upstream.chart(chart.find(row.repository), Trees.text(chart, row.chart));
        return Pinned.at(chart.at(row.version), upstream, Trees.ownerOf(document), setup -> {
            setup.around(chart.origin(), chart.line());
            Installation installation = setup.installation();
            addValues(row, chart, installation);
            installation.oneOf(overridesOf(document, setup), override -> {
                setup.include(override);
                addValues(row, override, installation);
            });
            Set<String> ownFiles = pathsOf(row, chart);
            for (Value other : allInDocument.stream()
                    .filter(each -> each.line() != chart.line())
                    .toList()) {
                setup.exclude(other);
                pathsOf(row, other).stream()
                        .filter(path -> !ownFiles.contains(path))
                        .forEach(setup::exclude);
            }
        });
    }

    private static void addValues(Row row, Value holder, Installation installation) {
        filesOf(row, holder).forEach(installation::file);
        row.inline.forEach(key -> installation.inline(holder.at(key)));
    }

    /** Returns what adds values to a chart from outside: a k3s HelmChartConfig, or each target of a fleet.yaml. */
    private static List<Value> overridesOf(Value document, Setup setup) {
        if (!"HelmChart".equals(document.find("kind"))) {
            return document.at("targetCustomizations").each().stream()
                    .map(target -> target.at("helm"))
                    .filter(helm -> helm.isMapping() && !helm.has("version"))
                    .toList();
        }
        return setup.revision().resources("HelmChartConfig", Trees.nameOf(document)).stream()
                .filter(config -> Trees.nameOf(config).equals(Trees.nameOf(document)))
                .map(config -> config.at("spec"))
                .toList();
    }

    private static Stream<Value> filesOf(Row row, Value chart) {
        return row.files.stream().flatMap(key -> chart.at(key).each().stream());
    }

    private static Set<String> pathsOf(Row row, Value chart) {
        String folder = RepoPaths.folder(chart.origin());
        return filesOf(row, chart)
                .map(file -> RepoPaths.resolve(folder, String.valueOf(file.content())))
                .collect(Collectors.toSet());
    }
}
