package dev.relnotes.diff;

import dev.relnotes.model.Diff;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Flags an upgrade to a new major version, such as 1.9 to 2.0, whose notes name no breaking change. A new major version
 * says that something breaks, so such notes are more likely incomplete than reassuring.
 */
public final class MajorUpgrades {
    /**
     * A first version number of at least this is taken for a year. Going from 2025.12.1 to 2026.1.0 is not a major
     * upgrade.
     */
    private static final int LOWEST_YEAR = 1000;

    private static final Pattern FIRST_NUMBER = Pattern.compile("(?<![a-zA-Z\\d.])[vV]?(\\d{1,9})(?=[.+-]|$)");

    private MajorUpgrades() {}

    /**
     * Returns the upgrade with the {@code major} field of its diff set, if it reaches a new major version and its notes
     * name no breaking change. Call this before a filter hides any entries.
     */
    public static ProjectDiff marked(ProjectDiff upgrade) {
        Diff diff = upgrade.diff();
        String from = diff.from();
        String to = diff.to();
        if (from == null
                || to == null
                || diff.error() != null
                || !isMajor(from, to)
                || upgrade.items().anyMatch(Item::breaking)) {
            return upgrade;
        }
        Gap major = new Gap(from, to, Gap.Reason.MAJOR, diff.project(), false);
        return upgrade.withDiff(diff.toBuilder().major(major).build());
    }

    private static boolean isMajor(String from, String to) {
        OptionalLong before = firstNumber(from);
        OptionalLong after = firstNumber(to);
        return before.isPresent()
                && after.isPresent()
                && before.getAsLong() < after.getAsLong()
                && after.getAsLong() < LOWEST_YEAR;
    }

    /** The major version in 2.1.0, v5, ^2.0 or rocket-2.1.0. A commit's hash has none. */
    private static OptionalLong firstNumber(String version) {
        Matcher number = FIRST_NUMBER.matcher(version);
        return number.find() ? OptionalLong.of(Long.parseLong(number.group(1))) : OptionalLong.empty();
    }
}
