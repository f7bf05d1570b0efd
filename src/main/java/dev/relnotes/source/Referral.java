package dev.relnotes.source;

import org.jspecify.annotations.Nullable;

/**
 * A source that has no release notes itself, but names the git repository that has them, as a container image does in
 * its labels.
 */
public interface Referral extends Source {
    /**
     * Returns the web address of the git repository that has the release notes. It may depend on the version, since
     * each tag of a container image has its own labels.
     */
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
