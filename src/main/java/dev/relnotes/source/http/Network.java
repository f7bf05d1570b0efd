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

    /**
     * Returns a network client with other options for one project, which still shares its connections and downloads
     * with the rest of the run.
     */
    public Network with(ReadOptions others) {
        return new Network(others, shared);
    }

    /**
     * Creates the object with the given type and name at most once in a run. Other threads that ask for it wait, and
     * get the same result or error.
     */
    public <T> T once(Class<T> type, Object name, Supplier<T> maker) {
        CompletableFuture<Object> mine = new CompletableFuture<>();
        CompletableFuture<Object> earlier = shared.putIfAbsent(new Key(type, name), mine);
        try {
            // The first thread that asks for the shared object creates it itself, and later threads wait for its
            // result.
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
