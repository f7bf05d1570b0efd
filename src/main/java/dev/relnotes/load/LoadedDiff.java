package dev.relnotes.load;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Warning;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the release notes say about one project's upgrade, before any filter is applied.
 *
 * @param inputs everything that the sources hold, including the releases outside the upgrade
 * @param charts the files of the old and the new Helm chart; null if the project is not a chart
 * @param software the upgrade of the software that a Helm chart installs, if its version changes and its notes were
 *     found
 * @param isOneOfSeveral whether the notes belong to just one of several packages in a repository, as their tags or
 *     their folder show
 */
public record LoadedDiff(
        ProjectDiff upgrade,
        List<Warning> warnings,
        List<Input> inputs,
        @Nullable ChartPair charts,
        @Nullable LoadedDiff software,
        boolean isOneOfSeveral) {
    /** An upgrade for which no notes were read. */
    public static LoadedDiff of(ProjectDiff upgrade, List<Warning> warnings) {
        return new LoadedDiff(upgrade, warnings, List.of(), null, null, false);
    }

    /** Adds a notice to the upgrade's output, and repeats it as a warning for those who read only standard error. */
    public LoadedDiff withNotice(String notice) {
        return with(upgrade.withNotices(List.of(notice)), List.of(Warning.usage(notice)));
    }

    LoadedDiff withGap(Gap gap) {
        List<Gap> gaps =
                Stream.concat(upgrade.diff().gaps().stream(), Stream.of(gap)).toList();
        return with(upgrade.withDiff(upgrade.diff().withGaps(gaps)), List.of(warningOf(gap)));
    }

    /**
     * Marks the upgrade as not fully checked because something, such as a file or an archive, could not be read, and
     * adds a notice that gives the cause.
     */
    LoadedDiff withUnchecked(String what, String cause) {
        String from = String.valueOf(upgrade.diff().from());
        String to = String.valueOf(upgrade.diff().to());
        return withNotice(cause).withGap(new Gap(from, to, Gap.Reason.UNCHECKED, what, false));
    }

    LoadedDiff withoutGaps(Gap.Reason reason) {
        List<Gap> all = upgrade.diff().gaps();
        List<Warning> dropped = all.stream()
                .filter(gap -> gap.reason() == reason)
                .map(LoadedDiff::warningOf)
                .toList();
        List<Gap> gaps = all.stream().filter(gap -> gap.reason() != reason).toList();
        List<Warning> kept =
                warnings.stream().filter(warning -> !dropped.contains(warning)).toList();
        return new LoadedDiff(
                upgrade.withDiff(upgrade.diff().withGaps(gaps)), kept, inputs, charts, software, isOneOfSeveral);
    }

    static Warning warningOf(Gap gap) {
        return Warning.usage(gap.text() + ", so the diff is incomplete");
    }

    /**
     * Returns a copy with the upgrade's changes replaced, and with the given warnings added after the existing ones.
     */
    public LoadedDiff with(ProjectDiff changed, List<Warning> more) {
        List<Warning> all = Stream.concat(warnings.stream(), more.stream()).toList();
        return new LoadedDiff(changed, all, inputs, charts, software, isOneOfSeveral);
    }

    LoadedDiff withCharts(ChartPair pair) {
        return new LoadedDiff(upgrade, warnings, inputs, pair, software, true);
    }

    /**
     * Drops the files of the two Helm charts once they are compared, so that a report on many charts does not keep them
     * all in memory.
     */
    public LoadedDiff withoutCharts() {
        return new LoadedDiff(upgrade, warnings, inputs, null, software, isOneOfSeveral);
    }

    LoadedDiff withSoftware(LoadedDiff its) {
        return new LoadedDiff(upgrade, warnings, inputs, charts, its, isOneOfSeveral);
    }

    LoadedDiff asOneOfSeveral() {
        return new LoadedDiff(upgrade, warnings, inputs, charts, software, true);
    }
}
