package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Skipped;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know before relying on a diff: a failure, notes that were not seen, fallbacks and skipped releases. */
final class Caveats {
    private static final int MOST_LISTED = 12;

    private Caveats() {}

    /** @param who the project's name and a colon, where the page has several */
    static List<Part.Line> of(Diff diff, String who) {
        List<Part.Line> lines = new ArrayList<>();
        if (diff.error() != null) {
            lines.add(new Part.Line(Part.Tone.WARNING, who + "Failed: " + diff.error()));
        }
        if (isUnchecked(diff)) {
            Gap gap = diff.gaps().get(0);
            String text = who + "Not checked: " + String.join("; ", diff.notices());
            return List.of(
                    gap.accepted()
                            ? new Part.Line(Part.Tone.PLAIN, text + " (accepted).")
                            : new Part.Line(Part.Tone.WARNING, text + "."));
        }
        for (Gap gap : diff.gaps()) {
            String text = who + "Incomplete: " + gap.text() + (gap.accepted() ? " (accepted)." : ".");
            lines.add(new Part.Line(gap.accepted() ? Part.Tone.PLAIN : Part.Tone.WARNING, text));
        }
        diff.notices().forEach(notice -> lines.add(new Part.Line(Part.Tone.WARNING, who + "Notice: " + notice + ".")));
        if (!diff.skipped().isEmpty()) {
            List<String> versions =
                    diff.skipped().stream().map(Skipped::version).toList();
            String listed = versions.size() > MOST_LISTED
                    ? versions.size() + " releases from " + versions.get(versions.size() - 1) + " to " + versions.get(0)
                    : String.join(", ", versions);
            lines.add(new Part.Line(
                    Part.Tone.PLAIN, who + "Skipped, as patches of an older minor version: " + listed + "."));
        }
        return lines;
    }

    static boolean isUnchecked(Diff diff) {
        return diff.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.UNCHECKED);
    }

    /** What to do about the fixes that the upgrade may lose. */
    static String remedy(Diff diff) {
        return diff.lossless() == null
                ? "No later release is known to have them all."
                : diff.lossless() + " is the lowest target that loses none.";
    }
}
