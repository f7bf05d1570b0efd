package dev.relnotes.load;

import dev.relnotes.diff.Upgrade;
import dev.relnotes.model.Doubt;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Picks the warnings that matter to one upgrade, so that a fault in a release of years ago makes no noise. */
final class RangeWarnings {
    private static final Set<Warning.Rule> SLIPS =
            Set.of(Warning.Rule.ATTRIBUTION, Warning.Rule.LINK_MISMATCH, Warning.Rule.DUPLICATE_VERSION);

    private RangeWarnings() {}

    /**
     * The warnings about the releases that the upgrade passes, and about the sources as a whole. Doubts about the
     * structure of the old version count too: a newer release under a heading that was not understood may lie in it.
     */
    static List<Warning> of(Input input, Upgrade upgrade) {
        Set<Version> passed = upgrade.versionsRead();
        List<Warning> kept = new ArrayList<>();
        for (Doubt placed : input.placedWarnings()) {
            Warning warning = placed.warning();
            Version version = Version.parse(placed.version());
            boolean inOldVersion = upgrade.from().equals(version);
            boolean mayHideRelease = warning.rule() == Warning.Rule.STRUCTURE && (version == null || inOldVersion);
            if (warning.rule() == Warning.Rule.DUPLICATE_VERSION && inOldVersion) {
                // One of the two headings with the old version may be a newer version that was mistyped.
                kept.add(new Warning(warning.source(), warning.line(), Warning.Rule.STRUCTURE, warning.message()));
            } else if (warning.rule() == Warning.Rule.USAGE || mayHideRelease || passed.contains(version)) {
                kept.add(warning);
            }
        }
        return kept;
    }

    /** Whether a warning is about a slip of form, such as a malformed credit, through which no entry is lost. */
    static boolean isSlip(Warning warning) {
        return SLIPS.contains(warning.rule());
    }

    /** Replaces the warnings about slips of form with one that counts them. */
    static List<Warning> withSlipsCounted(List<Warning> warnings) {
        List<Warning> kept = new ArrayList<>(warnings);
        kept.removeIf(RangeWarnings::isSlip);
        int slips = warnings.size() - kept.size();
        if (slips > 0) {
            String count = slips == 1 ? "1 slip" : slips + " slips";
            kept.add(Warning.usage("these notes have " + count + " of form; `relnotes check` lists them"));
        }
        return kept;
    }
}
