package dev.relnotes.output.render;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Skipped;
import dev.relnotes.output.render.Part.Remark;
import dev.relnotes.output.render.Part.Tone;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes what a reader must know before relying on an upgrade's list of changes: errors, missing release notes, notices
 * and skipped releases.
 */
public final class Caveats {
    private static final int MOST_LISTED = 12;

    private Caveats() {}

    /**
     * Returns the warnings and notices about one upgrade. Each line starts with {@code who}, which is the project's
     * name, such as "rocket: ", in a report on several projects.
     */
    static List<Remark> of(Diff diff, String who) {
        List<Remark> lines = new ArrayList<>();
        if (diff.error() != null) {
            lines.add(new Remark(diff, Tone.WARNING, who + "Failed: " + diff.error(), null));
        }
        for (Gap gap : diff.gapsAndMajor()) {
            String text = who
                    + (gap.reason() == Gap.Reason.UNCHECKED ? "Not checked: " : "Incomplete: ")
                    + explained(gap, diff);
            if (gap.accepted()) {
                lines.add(new Remark(diff, Tone.PLAIN, text + " (accepted).", gap));
            } else {
                lines.add(new Remark(diff, Tone.WARNING, text + ".", gap));
            }
        }
        notices(diff)
                .forEach(notice -> lines.add(new Remark(diff, Tone.WARNING, who + "Notice: " + notice + ".", null)));
        if (!diff.skipped().isEmpty()) {
            String text = who + "Skipped, as patches of an older minor version: " + skipped(diff) + ".";
            lines.add(new Remark(diff, Tone.PLAIN, text, null));
        }
        return lines;
    }

    private static String skipped(Diff diff) {
        List<String> versions = diff.skipped().stream().map(Skipped::version).toList();
        if (versions.size() <= MOST_LISTED) {
            return String.join(", ", versions);
        }
        return versions.size() + " releases from " + versions.get(versions.size() - 1) + " to " + versions.get(0);
    }

    /** Describes what could not be checked, in the words of the notices that give the cause if there are any. */
    public static String explained(Gap gap, Diff diff) {
        List<String> causes = causesOf(gap, diff);
        return causes.isEmpty() ? gap.text() : String.join("; ", causes);
    }

    private static List<String> causesOf(Gap gap, Diff diff) {
        List<String> notices = Coverage.otherNotices(diff);
        return switch (gap.reason()) {
            case UNCHECKED -> notices;
            case UNSEARCHED ->
                notices.stream()
                        .filter(notice -> notice.startsWith(gap.source() + " was not searched"))
                        .toList();
            default -> List.of();
        };
    }

    /**
     * Returns an upgrade's notices, except those that are shown elsewhere: what was read and searched, and the causes
     * of its gaps.
     */
    public static List<String> notices(Diff diff) {
        List<String> notices = new ArrayList<>(Coverage.otherNotices(diff));
        diff.gaps().forEach(gap -> notices.removeAll(causesOf(gap, diff)));
        return notices;
    }

    static boolean isUnchecked(Diff diff) {
        return diff.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.UNCHECKED);
    }

    /**
     * Returns the advice for an upgrade that may lose fixes: the lowest version that has them all, or that no such
     * version is known.
     */
    static String remedy(Diff diff) {
        return diff.lossless() == null
                ? "No later release is known to have them all."
                : diff.lossless() + " is the lowest target that loses none.";
    }
}
