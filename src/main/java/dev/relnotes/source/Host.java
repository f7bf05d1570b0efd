package dev.relnotes.source;

import dev.relnotes.model.ReadOptions;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A kind of server that has release notes, such as GitLab. A new one is registered in {@code load.Sources}. */
public interface Host {
    /** Whether a source's name is this host's. The environment variables may name a private server of its kind. */
    boolean owns(String name, Function<String, @Nullable String> environment);

    /** Checks the name and returns its source, without fetching anything yet. */
    Source open(String name, ReadOptions options);
}
