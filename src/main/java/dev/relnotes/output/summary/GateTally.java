package dev.relnotes.output.summary;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Result;
import dev.relnotes.review.Gatekeeper;
import java.util.List;

/**
 * Counts the changes that match {@code --fail-on}, with the same result as the message on the terminal. They are
 * "reviewed" if the user has accepted them, and "new" if not. Without {@code --fail-on}, it counts the changes that
 * need attention.
 *
 * @param blocked whether the check cannot pass because a project failed or has missing release notes
 */
public record GateTally(boolean gated, long fresh, long reviewed, boolean blocked) {
    public static GateTally of(ReleaseNotes notes) {
        List<ProjectDiff> upgrades = ProjectDiff.allOf(notes);
        if (notes.diffs().stream().allMatch(diff -> diff.gate().failOn().isEmpty())) {
            List<Item> marked = notes.releases().stream()
                    .flatMap(release -> release.items().stream())
                    .filter(Item::needsAttention)
                    .toList();
            long reviewed = marked.stream().filter(Item::accepted).count();
            return new GateTally(false, marked.size() - reviewed, reviewed, false);
        }
        Result result = Result.joined(upgrades.stream()
                .map(upgrade ->
                        Gatekeeper.judge(upgrade, Filter.all(), upgrade.diff().gate()))
                .toList());
        return new GateTally(
                true, result.trips().size(), result.reviewed(), !result.errors().isEmpty());
    }

    /** Whether a change matches its project's {@code --fail-on}, whether or not the user has accepted it. */
    public static boolean matches(Item item, Diff diff) {
        return !Gatekeeper.reasons(item, diff.gate()).isEmpty();
    }

    /**
     * Whether missing release notes, or a major upgrade whose notes name no breaking change, would fail the project's
     * {@code --fail-on} check unless the user accepts that.
     */
    public static boolean matches(Gap gap, Diff diff) {
        if (gap.reason() == Gap.Reason.MAJOR) {
            return Gatekeeper.gatedMajor(diff, diff.gate()) != null;
        }
        return !diff.gate().failOn().isEmpty() && !diff.gate().allowGaps();
    }

    /** Whether a change is included in the output's counts of "new" and "reviewed" changes. */
    public boolean counts(Item item, Diff diff) {
        return gated ? matches(item, diff) : matters() && item.needsAttention();
    }

    /** Returns the {@code --accept} option that marks the changes with these ids as reviewed. */
    public static String command(List<String> ids) {
        return "--accept " + String.join(",", ids);
    }

    public boolean failed() {
        return gated && (fresh > 0 || blocked);
    }

    /**
     * Whether the counts of new and reviewed changes are worth showing: {@code --fail-on} is set, or the user has
     * accepted something.
     */
    public boolean matters() {
        return gated || reviewed > 0;
    }

    /** Returns the phrase, such as "The gate tripped", that stands before the counts of new and reviewed changes. */
    public String outcome() {
        if (!gated) {
            return "Needing attention";
        }
        if (fresh > 0) {
            return "The gate tripped";
        }
        return blocked ? "The gate cannot pass on what was not checked" : "The gate passed";
    }
}
