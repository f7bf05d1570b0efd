package dev.relnotes.load;

import dev.relnotes.diff.InputComparison;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Warning;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.Repository;
import dev.relnotes.source.helm.Chart;
import dev.relnotes.source.http.Network;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads the release notes for all upgrades in one run of relnotes. Several threads may use it at once. They share
 * connections and downloads, and together they keep to each server's limit on parallel requests.
 */
public final class UpgradeLoader {
    private final Network shared = new Network(ReadOptions.builder().build());

    /** Finds the notes of an upgrade, and compares its two versions. */
    public LoadedDiff load(DiffRequest request) {
        Network network = shared.with(request.options());
        List<Sources.Opened> sources = request.sources().stream()
                .map(name -> Sources.open(name, request.to(), network))
                .toList();
        List<Chart> charts = sources.stream()
                .map(Sources.Opened::source)
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .toList();
        if (!charts.isEmpty()) {
            List<Sources.Opened> others = sources.stream()
                    .filter(other -> !(other.source() instanceof Chart))
                    .toList();
            return ofChart(ChartNotes.Span.of(charts, request), others, request);
        }
        if (sources.size() == 1 && sources.get(0).source() instanceof Repository repository) {
            Sources.Opened opened = sources.get(0);
            DiffRequest placed = request.inFolder(opened.folder()).inFolder(request.folder());
            return new RepositoryNotes(
                            opened.name(), repository, opened.hasShortTags() ? placed.withShortTags() : placed)
                    .diff();
        }
        Question question = new Question(request);
        Input input = new InputReader(request.options(), question::isClosed, question::hasBothEnds).read(sources);
        return new Software(request, this::load, network).addTo(DiffReader.diff(input, question), question);
    }

    private LoadedDiff ofChart(ChartNotes.Span span, List<Sources.Opened> others, DiffRequest request) {
        Network network = shared.with(request.options());
        LoadedDiff chart = new ChartNotes(span, request, network).diff(others);
        return new Software(request, this::load, network).addTo(chart, span);
    }

    /** Compares two whole sources, such as two copies of a changelog. Two local charts are read as an upgrade. */
    public LoadedDiff compare(String oldSource, String newSource, ReadOptions options) {
        Network network = shared.with(options);
        Sources.Opened older = Sources.open(oldSource, null, network);
        Sources.Opened newer = Sources.open(newSource, null, network);
        if (older.source() instanceof Chart oldChart
                && newer.source() instanceof Chart newChart
                && oldChart.isLocal()
                && newChart.isLocal()) {
            List<ChartVersion> both = ChartVersion.allOf(List.of(oldChart, newChart));
            DiffRequest request = new DiffRequest(
                    List.of(oldSource, newSource),
                    both.get(0).version(),
                    both.get(1).version(),
                    options,
                    List.of());
            return named(
                    ofChart(ChartNotes.Span.between(both.get(0), both.get(1)), List.of(), request), newChart.name());
        }
        Input before = InputReader.ofEveryPage(options).read(List.of(older));
        Input after = InputReader.ofEveryPage(options).read(List.of(newer));
        List<Warning> warnings = new ArrayList<>();
        ProjectDiff changes =
                InputComparison.compare(before.product(), StoredNotes.unreviewed(after.product()), warnings);
        warnings.addAll(after.warningsAbout(changes.releases()));
        LoadedDiff loaded = new LoadedDiff(changes, warnings, List.of(before, after), null, null, false);
        if (isChartFolder(oldSource) || isChartFolder(newSource)) {
            return loaded.withCharts(new ChartPair.Missing(
                    "a chart's folder was read as notes, so the charts were not compared; write helm:PATH for both"));
        }
        return loaded;
    }

    private static boolean isChartFolder(String source) {
        return !Sources.isRemote(source) && Files.exists(LocalFiles.path(source).resolve("Chart.yaml"));
    }

    /** Gives the diff of two local charts the chart's name, unless their notes name a project. */
    private static LoadedDiff named(LoadedDiff loaded, String chartName) {
        Diff diff = loaded.upgrade().diff();
        if (diff.project() != null) {
            return loaded;
        }
        return loaded.with(
                loaded.upgrade().withDiff(diff.toBuilder().project(chartName).build()), List.of());
    }
}
