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
     * Picks the warnings about the releases within an upgrade, and about the sources as a whole. Warnings about the
     * structure of the old version's notes count too, because a newer release whose heading was not understood may be
     * hidden in them.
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
                // The changelog has two headings for the upgrade's old version, and one of them may be a mistyped newer
                // version.
                kept.add(new Warning(warning.source(), warning.line(), Warning.Rule.STRUCTURE, warning.message()));
            } else if (warning.rule() == Warning.Rule.USAGE || mayHideRelease || passed.contains(version)) {
                kept.add(warning);
            }
        }
        return kept;
    }

    /**
     * Whether a warning is about a harmless formatting mistake in the notes, such as a malformed author credit, which
     * loses no entry.
     */
    static boolean isSlip(Warning warning) {
        return SLIPS.contains(warning.rule());
    }

    /** Replaces the warnings about harmless formatting mistakes in the notes with one warning that counts them. */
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
