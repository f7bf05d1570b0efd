package dev.relnotes.report;

import dev.relnotes.chart.ChartComparison;
import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.load.ChartPair;
import dev.relnotes.load.LoadedDiff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Hit;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import dev.relnotes.model.Warning;
import dev.relnotes.upgrades.Usage;
import dev.relnotes.upgrades.git.GivenValues;
import dev.relnotes.util.Region;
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
        Region home = fromGit ? usage.scope().get(0) : new Region(against.get(0), 1, 1);
        return compared(loaded, both, values, home).withoutCharts();
    }

    private static LoadedDiff compared(LoadedDiff loaded, ChartPair.Both charts, Usage values, Region home) {
        if (values.installations().isEmpty()) {
            List<String> causes = concat(values.brokenValues(), values.unreadValues());
            return causes.isEmpty()
                    ? loaded.withNotice("the charts were not compared, since none of your files holds values for them")
                    : uncompared(loaded, causes);
        }
        ChartComparison comparison = ChartComparison.of(charts.before(), charts.after(), values.installations());
        List<Entry> findings =
                comparison.entries().stream().map(entry -> withHit(entry, home)).toList();
        ProjectDiff upgrade = withEntries(loaded.upgrade(), findings, charts.name())
                .withNotices(values.unreadValues())
                .withNotices(comparison.notices());
        if (comparison.gaps().isEmpty()) {
            upgrade = sayingThatBothWereRead(upgrade);
        }
        return uncompared(loaded.with(upgrade, List.of()), concat(values.brokenValues(), comparison.gaps()));
    }

    /**
     * A key that the schema newly requires has no line to point at if the user sets no values at all. Helm will refuse
     * the upgrade all the same, so the finding gets a hit at the start of what configures the chart.
     */
    private static Entry withHit(Entry finding, Region home) {
        if (!finding.hits().isEmpty() || !finding.risks().contains(Risk.RESTRICTION)) {
            return finding;
        }
        return finding.toBuilder()
                .hits(List.of(new Hit(finding.subjects().get(0), home.file(), home.firstLine())))
                .build();
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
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
        List<Entry> entries = concat(findings, newest.entries());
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
