package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import org.jspecify.annotations.Nullable;

/**
 * Says how a format of release notes marks the start and the end of a release. It is asked about each heading and each
 * one-line paragraph of a changelog.
 */
public interface ReleaseStyle {
    /** The version and date in this line if it could start a release, or else null. */
    default @Nullable ReleaseHeading releaseHeading(Block line) {
        ReleaseHeading heading = ReleaseHeading.parse(line.text().oneLine());
        // In a changelog, "Upgrading to 1.4" is a section inside a release, so it starts none.
        return heading == null || heading.wording() == ReleaseHeading.Wording.UPGRADE ? null : heading;
    }

    /** The publisher and date in this line if it closes a release, as Debian's signature line does, or else null. */
    default @Nullable ReleaseFooter releaseFooter(Block line) {
        return null;
    }

    default boolean isPrerelease(Version version) {
        return version.prerelease();
    }
}
