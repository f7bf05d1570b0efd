package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/** A source that has no notes itself, and names the repository that has them. A container image is one. */
public interface Referral extends Source {
    /** The web address of the repository. It may depend on the version, as an image's label does on its tag. */
    String repositoryAddress(@Nullable String version);

    /** Whether a short version such as "7" is a tag that moves to each new release of its series. */
    default boolean hasShortTags() {
        return false;
    }

    @Override
    default Batch read() {
        throw new IllegalStateException("load.Sources follows a referral before anything is read");
    }
}
