package dev.relnotes.source.http;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * What the sources of one run share: connections, each host's queue of requests, and all that was fetched. Twenty
 * charts from one repository thus cost one download of its index. Any number of threads may use it.
 */
public final class Network {
    private record Key(Class<?> type, Object name) {}

    private final ReadOptions options;
    private final Map<Key, CompletableFuture<Object>> shared;

    public Network(ReadOptions options) {
        this(options, new ConcurrentHashMap<>());
    }

    private Network(ReadOptions options, Map<Key, CompletableFuture<Object>> shared) {
        this.options = options;
        this.shared = shared;
    }

    public ReadOptions options() {
        return options;
    }

    public Environment environment() {
        return new Environment(options.environment());
    }

    /** The same run's network, for a project that is read with other options. */
    public Network with(ReadOptions others) {
        return new Network(others, shared);
    }

    /** Makes the thing of this type and name once. Other threads wait for it, and get the same result or error. */
    public <T> T once(Class<T> type, Object name, Supplier<T> maker) {
        CompletableFuture<Object> mine = new CompletableFuture<>();
        CompletableFuture<Object> earlier = shared.putIfAbsent(new Key(type, name), mine);
        try {
            // The first caller makes the thing in its own thread.
            CompletableFuture<Object> result = earlier == null ? mine.completeAsync(maker, Runnable::run) : earlier;
            return type.cast(result.join());
        } catch (CompletionException e) {
            if (e.getCause() instanceof RelnotesException failure) {
                throw failure;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }
}
