package dev.relnotes.model;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How sources are read.
 *
 * @param format null detects it
 * @param project {@code owner/repo}, for input that does not say
 * @param asVersion the version of a release that states none
 * @param tagPrefix picks one product of a repository that tags several
 * @param offline answer network sources from the cache alone
 * @param environment where tokens, proxies and the cache folder are looked up
 * @param progress told of each request, and of each wait
 * @param onRead told of each file of notes, manifest, pinned file and baseline that is read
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
    /** Without {@code onRead}, for programs written before it. */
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

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder()
                .format(format)
                .project(project)
                .asVersion(asVersion)
                .tagPrefix(tagPrefix)
                .maxInputBytes(maxInputBytes)
                .offline(offline)
                .timeout(timeout)
                .standardInput(standardInput)
                .environment(environment)
                .progress(progress)
                .onRead(onRead);
    }

    public static final long DEFAULT_MAX_INPUT_BYTES = 64L << 20;

    /** Builds options; whatever is not set is as on the command line. */
    public static final class Builder {
        private @Nullable Format format;
        private @Nullable String project;
        private @Nullable String asVersion;
        private @Nullable String tagPrefix;
        private long maxInputBytes = DEFAULT_MAX_INPUT_BYTES;
        private boolean offline;
        private Duration timeout = Duration.ofSeconds(30);
        private InputStream standardInput = System.in;
        private Function<String, @Nullable String> environment = System::getenv;
        private Consumer<String> progress = message -> {};
        private Consumer<Path> onRead = file -> {};

        private Builder() {}

        public Builder format(@Nullable Format value) {
            format = value;
            return this;
        }

        public Builder project(@Nullable String value) {
            project = value;
            return this;
        }

        public Builder asVersion(@Nullable String value) {
            asVersion = value;
            return this;
        }

        public Builder tagPrefix(@Nullable String value) {
            tagPrefix = value;
            return this;
        }

        public Builder maxInputBytes(long value) {
            maxInputBytes = value;
            return this;
        }

        public Builder offline(boolean value) {
            offline = value;
            return this;
        }

        public Builder timeout(Duration value) {
            timeout = value;
            return this;
        }

        public Builder standardInput(InputStream value) {
            standardInput = value;
            return this;
        }

        public Builder environment(Function<String, @Nullable String> value) {
            environment = value;
            return this;
        }

        public Builder progress(Consumer<String> value) {
            progress = value;
            return this;
        }

        public Builder onRead(Consumer<Path> value) {
            onRead = value;
            return this;
        }

        public ReadOptions build() {
            return new ReadOptions(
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
                    onRead);
        }
    }
}
