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
import dev.relnotes.util.Lists;
import dev.relnotes.util.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Compares the old and the new version of a Helm chart against the user's values, and adds the findings to the chart's
 * upgrade.
 */
final class ChartFindings {
    private static final String NO_CHARTS = "the charts were not compared with your values, since the source has no"
            + " archives of them; a manifest can add a helm: source";

    private ChartFindings() {}

    /**
     * Adds a change to a Helm chart's upgrade for each finding from comparing its two versions. An upgrade of anything
     * other than a chart is returned as it is.
     *
     * @param usage how a git diff shows the chart to be installed
     * @param against the paths that the user named, which hold values too
     */
    static LoadedDiff addedTo(LoadedDiff loaded, Usage usage, List<String> against, ReadOptions options) {
        ChartPair charts = loaded.charts();
        if (charts == null) {
            boolean hasValues = usage.installations().stream().anyMatch(layers -> !layers.isEmpty());
            return hasValues ? loaded.withNotice(NO_CHARTS) : loaded;
        }
        boolean fromGit = !usage.scope().isEmpty();
        if (!fromGit && against.isEmpty()) {
            return loaded.withoutCharts();
        }
        if (charts instanceof ChartPair.Missing missing) {
            return uncompared(loaded, List.of(missing.cause())).withoutCharts();
        }
        ChartPair.Both both = (ChartPair.Both) charts;
        Usage values = fromGit
                ? GivenValues.addedTo(usage, against, both.name(), options)
                : GivenValues.in(against, both.name(), options);
        Region home = fromGit ? usage.scope().get(0) : new Region(against.get(0), 1, 1);
        return compared(loaded, both, values, home).withoutCharts();
    }

    private static LoadedDiff compared(LoadedDiff loaded, ChartPair.Both charts, Usage values, Region home) {
        if (values.installations().isEmpty()) {
            List<String> causes = Lists.joined(values.brokenValues(), values.unreadValues());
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
        return uncompared(loaded.with(upgrade, List.of()), Lists.joined(values.brokenValues(), comparison.gaps()));
    }

    /**
     * Gives a finding about a newly required Helm value a place in the user's files, if it has none because the user
     * sets no values at all. Helm will refuse the upgrade all the same, so the finding points at the start of the
     * chart's configuration.
     */
    private static Entry withHit(Entry finding, Region home) {
        if (!finding.hits().isEmpty() || !finding.risks().contains(Risk.RESTRICTION)) {
            return finding;
        }
        return finding.toBuilder()
                .hits(List.of(new Hit(finding.subjects().get(0), home.file(), home.firstLine())))
                .build();
    }

    /**
     * Marks an upgrade as not fully checked if its two Helm charts could not be compared, and adds a notice for each
     * cause.
     */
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

    /**
     * Adds the findings from comparing two Helm charts to the new version's list of changes. If the notes have no
     * release for that version, one is created.
     */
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
        List<Entry> entries = Lists.joined(findings, newest.entries());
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
