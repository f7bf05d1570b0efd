package dev.relnotes.model;

import com.google.auto.value.AutoBuilder;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The options for fetching and parsing release notes.
 *
 * @param format the format to read the notes as, or null to detect it
 * @param project the repository as {@code owner/repo}, for notes that do not name theirs
 * @param asVersion the version of a release that states none
 * @param tagPrefix picks one product of a repository that tags several
 * @param offline answer network sources from the cache alone
 * @param environment where tokens, proxies and the cache folder are looked up
 * @param progress receives a line for each network request, and for each wait for a rate limit
 * @param onRead receives the path of each file that is read: notes, manifests, pinned files and baselines
 */
public record ReadOptions(
        @Nullable Format format,
        @Nullable String project,
        @Nullable String asVersion,
        @Nullable String tagPrefix,
        long maxInputBytes,
        boolean offline,
        Duration timeout,
        InputStream standardInput,
        Function<String, @Nullable String> environment,
        Consumer<String> progress,
        Consumer<Path> onRead) {
    /** Keeps programs working that were written for relnotes 0.1.0, whose constructor had no {@code onRead}. */
    public ReadOptions(
            @Nullable Format format,
            @Nullable String project,
            @Nullable String asVersion,
            @Nullable String tagPrefix,
            long maxInputBytes,
            boolean offline,
            Duration timeout,
            InputStream standardInput,
            Function<String, @Nullable String> environment,
            Consumer<String> progress) {
        this(
                format,
                project,
                asVersion,
                tagPrefix,
                maxInputBytes,
                offline,
                timeout,
                standardInput,
                environment,
                progress,
                file -> {});
    }

    /** Rejects a time-out or a size limit that is zero or negative, since no release notes could be read with it. */
    public ReadOptions {
        if (maxInputBytes <= 0 || timeout.isNegative() || timeout.isZero()) {
            throw new RelnotesException("the timeout and the limit of an input's size must be above 0");
        }
    }

    public static Builder builder() {
        return new AutoBuilder_ReadOptions_Builder()
                .maxInputBytes(DEFAULT_MAX_INPUT_BYTES)
                .offline(false)
                .timeout(Duration.ofSeconds(30))
                .standardInput(System.in)
                .environment(System::getenv)
                .progress(message -> {})
                .onRead(file -> {});
    }

    public Builder toBuilder() {
        return new AutoBuilder_ReadOptions_Builder(this);
    }

    public static final long DEFAULT_MAX_INPUT_BYTES = 64L << 20;

    /**
     * Builds the options for reading release notes. An option that is not set has the same default as on the command
     * line.
     */
    @AutoBuilder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder format(@Nullable Format value);

        public abstract Builder project(@Nullable String value);

        public abstract Builder asVersion(@Nullable String value);

        public abstract Builder tagPrefix(@Nullable String value);

        public abstract Builder maxInputBytes(long value);

        public abstract Builder offline(boolean value);

        public abstract Builder timeout(Duration value);

        public abstract Builder standardInput(InputStream value);

        public abstract Builder environment(Function<String, @Nullable String> value);

        public abstract Builder progress(Consumer<String> value);

        public abstract Builder onRead(Consumer<Path> value);

        public abstract ReadOptions build();
    }
}
