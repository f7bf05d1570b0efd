package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.parse.words.Dates;
import org.jspecify.annotations.Nullable;

/**
 * A line that could be a release's heading, such as "Rocket 1.2.0 (2026-05-01)".
 *
 * @param version the version, or null if the line has only a date
 * @param product the name in front of the version, in lower case; empty if there is none
 * @param wording what other words the line has
 * @param previous the old version A in "between A and B" or "A to B"
 * @param pending the words, such as "TBD", that stand in the place of a date
 * @param mistyped the version as it was written, if a typing mistake in it was corrected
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

    /** Classifies the words that a release's heading has besides its product name, version and date. */
    public enum Wording {
        NONE,
        /** The heading has more words after its version, as "1.2.0 Falcon" has. */
        TRAILING,
        /**
         * The heading has a version but may not start a release, as with "Acme 2.0.0 Falcon" or "Kubernetes 1.30
         * support".
         */
        DOUBTFUL,
        /** The heading announces how to upgrade to a version, as "Upgrading to 2.0" and "1.0 → 2.0" do. */
        UPGRADE,
        /** The heading has a form that only upgrade guides use, such as "To 2.0.0" or "From 1.x to 2.x". */
        GUIDE
    }

    /** Creates a release's heading that has a version, but no date or other words. */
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

    /**
     * Whether this heading only names the current release again, as "1.3.0" or "Rocket v1.3 Release Notes" does under
     * "v1.3.0".
     */
    boolean repeats(@Nullable Version current) {
        if (version == null || current == null) {
            return false;
        }
        boolean namesSeries =
                version.size() == 2 && version.sameMinor(current) && date == null && wording != Wording.GUIDE;
        return version.equals(current) || (namesSeries && (worded() || !product.isEmpty()));
    }
}
