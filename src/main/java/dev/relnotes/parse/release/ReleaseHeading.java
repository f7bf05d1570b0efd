package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.parse.words.Dates;
import org.jspecify.annotations.Nullable;

/**
 * A line that could start a release.
 *
 * @param version null if it has a date alone
 * @param product the name in front of the version, in lower case; empty if there is none
 * @param wording what other words it has
 * @param previous A, in "between A and B" and "A to B"
 * @param pending the words, such as "TBD", that stand in the place of its date
 * @param mistyped what was written, if the version had to be mended
 */
public record ReleaseHeading(
        @Nullable Version version,
        @Nullable String tag,
        String product,
        Wording wording,
        @Nullable String previous,
        Dates.@Nullable Found date,
        @Nullable String pending,
        boolean yanked,
        @Nullable String mistyped) {

    /** The words of a heading besides its product, version and date. */
    public enum Wording {
        NONE,
        /** Words follow the version: "1.2.0 Falcon". */
        TRAILING,
        /** The line may be about something else than a release: "Acme 2.0.0 Falcon", "Kubernetes 1.30 support". */
        DOUBTFUL,
        /** It tells how to upgrade: "Upgrading to 2.0", "1.0 → 2.0". */
        UPGRADE,
        /** It can only be the heading of a guide's section: "To 2.0.0", "From 1.x to 2.x". */
        GUIDE
    }

    /** A heading that has a version and nothing else. */
    public static ReleaseHeading of(Version version) {
        return of(version, Wording.NONE, null, null);
    }

    static ReleaseHeading of(
            @Nullable Version version, Wording wording, @Nullable String previous, Dates.@Nullable Found date) {
        return new ReleaseHeading(version, null, "", wording, previous, date, null, false, null);
    }

    public static @Nullable ReleaseHeading parse(String line) {
        return ReleaseHeadingReader.read(line);
    }

    boolean worded() {
        return wording != Wording.NONE;
    }

    /** Whether it names the current release again, as "1.3.0" or "Rocket v1.3 Release Notes" does under "v1.3.0". */
    boolean repeats(@Nullable Version current) {
        if (version == null || current == null) {
            return false;
        }
        boolean namesSeries =
                version.size() == 2 && version.sameMinor(current) && date == null && wording != Wording.GUIDE;
        return version.equals(current) || (namesSeries && (worded() || !product.isEmpty()));
    }
}
