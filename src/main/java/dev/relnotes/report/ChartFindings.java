package dev.relnotes.report;

import dev.relnotes.chart.ChartComparison;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.ChartPair;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.git.GivenValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Adds to a chart's upgrade what a comparison of its two archives shows about the user's values. */
final class ChartFindings {
    private ChartFindings() {}

    /**
     * The upgrade with an entry for each finding. Any other upgrade than a chart's is returned as it is.
     *
     * @param usage how a git diff shows the chart to be installed
     * @param against the paths that hold the user's values if there is no git diff to say where they are
     */
    static LoadedDiff addedTo(LoadedDiff loaded, Usage usage, List<String> against, ReadOptions options) {
        ChartPair charts = loaded.charts();
        if (charts == null) {
            return loaded;
        }
        boolean fromGit = !usage.scope().isEmpty();
        if (!fromGit && against.isEmpty()) {
            return loaded.withoutCharts();
        }
        if (charts instanceof ChartPair.Missing missing) {
            return uncompared(loaded, List.of(missing.cause())).withoutCharts();
        }
        ChartPair.Both both = (ChartPair.Both) charts;
        Usage values = fromGit ? usage : GivenValues.in(against, both.name(), options);
        return compared(loaded, both, values).withoutCharts();
    }

    private static LoadedDiff compared(LoadedDiff loaded, ChartPair.Both charts, Usage values) {
        if (values.installations().isEmpty()) {
            return values.unreadValues().isEmpty()
                    ? loaded.withNotice("the charts were not compared, since none of your files holds values for them")
                    : uncompared(loaded, values.unreadValues());
        }
        ChartComparison comparison = ChartComparison.of(charts.before(), charts.after(), values.installations());
        ProjectDiff upgrade = withEntries(loaded.upgrade(), comparison.entries(), charts.name())
                .withNotices(values.unreadValues())
                .withNotices(comparison.notices());
        if (comparison.gaps().isEmpty()) {
            upgrade = sayingThatBothWereRead(upgrade);
        }
        return uncompared(loaded.with(upgrade, List.of()), comparison.gaps());
    }

    /** Adds a notice for each cause, and one gap if there is any. */
    private static LoadedDiff uncompared(LoadedDiff loaded, List<String> causes) {
        if (causes.isEmpty()) {
            return loaded;
        }
        ProjectDiff upgrade = loaded.upgrade();
        return loaded.with(
                upgrade.withGap(Gap.Reason.UNCOMPARED, upgrade.diff().project()).withNotices(causes),
                causes.stream()
                        .map(cause -> Warning.usage("the charts could not be compared: " + cause))
                        .toList());
    }

    /** The findings are entries of the new version. If its notes gave no release to hold them, one is made. */
    private static ProjectDiff withEntries(ProjectDiff upgrade, List<Entry> findings, String chartName) {
        if (findings.isEmpty()) {
            return upgrade;
        }
        String version = upgrade.diff().to();
        List<Release> releases = new ArrayList<>(upgrade.releases());
        if (releases.stream().noneMatch(release -> Objects.equals(release.version(), version))) {
            releases.add(
                    0,
                    Release.builder()
                            .project(upgrade.diff().project())
                            .version(version)
                            .source(chartName)
                            .build());
        }
        Release newest = releases.stream()
                .filter(release -> Objects.equals(release.version(), version))
                .findFirst()
                .orElseThrow();
        List<Entry> entries =
                Stream.concat(findings.stream(), newest.entries().stream()).toList();
        releases.set(releases.indexOf(newest), newest.withContent(entries, newest.notes()));
        return upgrade.withReleases(releases);
    }

    /** Turns the notice "Read: 14 releases" into "Read: 14 releases, both charts". */
    private static ProjectDiff sayingThatBothWereRead(ProjectDiff upgrade) {
        List<String> notices = upgrade.diff().notices().stream()
                .map(notice -> notice.startsWith("Read: ") ? notice + ", both charts" : notice)
                .toList();
        return upgrade.withDiff(upgrade.diff().toBuilder().notices(notices).build());
    }
}
