package dev.relnotes.load;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Warning;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One project's upgrade as its notes tell it, before any filter is applied.
 *
 * @param inputs everything that the sources hold, including the releases outside the upgrade
 * @param charts the two versions of a Helm chart; null if the source is not a chart
 * @param software the upgrade of the software that a chart installs, if its version changes and its notes were found
 * @param isOneOfSeveral whether these notes are one package's alone, by its tags or its folder, so that another
 *     package of the same repository has other notes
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

    /** Adds a notice to the diff, and repeats it as a warning for those who read only standard error. */
    public LoadedDiff withNotice(String notice) {
        return with(upgrade.withNotices(List.of(notice)), List.of(Warning.usage(notice)));
    }

    LoadedDiff withGap(Gap gap) {
        List<Gap> gaps =
                Stream.concat(upgrade.diff().gaps().stream(), Stream.of(gap)).toList();
        return with(upgrade.withDiff(upgrade.diff().withGaps(gaps)), List.of(warningOf(gap)));
    }

    /** Adds the gap that something, such as a file or an archive, could not be read, and a notice of the cause. */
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

    /** A copy that has another diff, and these warnings after its own. */
    public LoadedDiff with(ProjectDiff changed, List<Warning> more) {
        List<Warning> all = Stream.concat(warnings.stream(), more.stream()).toList();
        return new LoadedDiff(changed, all, inputs, charts, software, isOneOfSeveral);
    }

    LoadedDiff withCharts(ChartPair pair) {
        return new LoadedDiff(upgrade, warnings, inputs, pair, software, true);
    }

    /** Lets go of the archives once they are compared, so that a report does not hold those of all its charts. */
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
