package dev.relnotes.parse.release;

import dev.relnotes.model.Version;
import dev.relnotes.outline.Block;
import org.jspecify.annotations.Nullable;

/** How a format marks its releases. It is asked before the file is cut into them. */
public interface ReleaseStyle {
    /** What a line that stands alone says, if it could start a release; else null. */
    default @Nullable ReleaseHeading releaseHeading(Block line) {
        ReleaseHeading heading = ReleaseHeading.parse(line.text().oneLine());
        // In a changelog, "Upgrading to 1.4" is a section.
        return heading == null || heading.wording() == ReleaseHeading.Wording.UPGRADE ? null : heading;
    }

    /** What a line that stands alone says, if it closes a release; else null. By default none does. */
    default @Nullable ReleaseFooter releaseFooter(Block line) {
        return null;
    }

    default boolean isPrerelease(Version version) {
        return version.prerelease();
    }
}
