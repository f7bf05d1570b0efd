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
 * How a document stands with its gate. It counts what the terminal counts: the items that match the gate, which are
 * "reviewed" if the user has accepted them and "new" if not. Without a gate, it counts the items that need attention.
 *
 * @param blocked whether the gate cannot pass because a project failed or has a gap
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

    /** Whether the item matches its project's gate, accepted or not. */
    public static boolean matches(Item item, Diff diff) {
        return !Gatekeeper.reasons(item, diff.gate()).isEmpty();
    }

    /** Whether the gap, or the unexplained major upgrade, keeps its project's gate from passing unless accepted. */
    public static boolean matches(Gap gap, Diff diff) {
        if (gap.reason() == Gap.Reason.MAJOR) {
            return Gatekeeper.gatedMajor(diff, diff.gate()) != null;
        }
        return !diff.gate().failOn().isEmpty() && !diff.gate().allowGaps();
    }

    /** Whether the item is among those that are counted as new or reviewed. */
    public boolean counts(Item item, Diff diff) {
        return gated ? matches(item, diff) : matters() && item.needsAttention();
    }

    /** The option that accepts the items with these ids. */
    public static String command(List<String> ids) {
        return "--accept " + String.join(",", ids);
    }

    public boolean failed() {
        return gated && (fresh > 0 || blocked);
    }

    /** Whether there is anything to say: there is a gate, or the user has accepted something. */
    public boolean matters() {
        return gated || reviewed > 0;
    }

    /** The words before the counts, such as "The gate tripped". */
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
