package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Skipped;
import java.util.ArrayList;
import java.util.List;

/** What a reader must know before relying on a diff: a failure, gaps in the notes, notices and skipped releases. */
final class Caveats {
    private static final int MOST_LISTED = 12;

    private Caveats() {}

    static List<Part.Line> of(Diff diff, String who) {
        List<Part.Line> lines = new ArrayList<>();
        if (diff.error() != null) {
            lines.add(new Part.Line(Part.Tone.WARNING, who + "Failed: " + diff.error()));
        }
        if (isUnchecked(diff)) {
            return List.of(line(diff.gaps().get(0), who + "Not checked: " + String.join("; ", diff.notices())));
        }
        diff.gaps().forEach(gap -> lines.add(line(gap, who + "Incomplete: " + gap.text())));
        diff.notices().forEach(notice -> lines.add(new Part.Line(Part.Tone.WARNING, who + "Notice: " + notice + ".")));
        if (!diff.skipped().isEmpty()) {
            List<String> versions =
                    diff.skipped().stream().map(Skipped::version).toList();
            String listed = String.join(", ", versions);
            if (versions.size() > MOST_LISTED) {
                listed = versions.size() + " releases from " + versions.get(versions.size() - 1) + " to "
                        + versions.get(0);
            }
            lines.add(new Part.Line(
                    Part.Tone.PLAIN, who + "Skipped, as patches of an older minor version: " + listed + "."));
        }
        return lines;
    }

    private static Part.Line line(Gap gap, String text) {
        if (gap.accepted()) {
            return new Part.Line(Part.Tone.PLAIN, text + " (accepted).");
        }
        return new Part.Line(Part.Tone.WARNING, text + ".");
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
