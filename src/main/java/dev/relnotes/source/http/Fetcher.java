package dev.relnotes.source.http;

import dev.relnotes.model.Warning;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.SizeLimit;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fetches addresses over HTTP. Each address is fetched at most once in a run, and is taken from the cache on disk if
 * the server says that it has not changed.
 */
public final class Fetcher {
    private static final Pattern NEXT = Pattern.compile("<([^<>]*+)>[^<,]*?;\\s*rel=\"?next\\b");

    /**
     * The value that is cached in place of an ETag when a server answers 404, so that a later run with {@code
     * --offline} also gets "not found".
     */
    private static final String NOT_FOUND = "404";

    final Network network;
    private final Access access;
    private final Requester requester;
    private final ReplyCache cache;
    private final List<Warning> warnings = new ArrayList<>();
    private boolean cacheWorks = true;

    public Fetcher(Access access, Network network) {
        this.access = access;
        this.network = network;
        this.requester = new Requester(access, network);
        String folder = access.serverName().toLowerCase(Locale.ROOT).replace("the ", "");
        this.cache = new ReplyCache(network.environment().cacheFolder().resolve(folder));
    }

    /** Returns the warnings that have come up since the last call, such as that the cache cannot be written. */
    public List<Warning> takeWarnings() {
        List<Warning> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    /** Downloads a file and shows a line of progress for it. {@code origin} is the file's name in messages. */
    public Body download(URI uri, String accept, String origin) {
        network.options().progress().accept(origin);
        return get(uri, accept, origin).body();
    }

    public Reply get(URI uri, String accept, String origin) {
        return network.once(Reply.class, uri, () -> fetch(uri, accept, origin));
    }

    private Reply fetch(URI uri, String accept, String origin) {
        URI key = Mirrors.of(network.environment()).replace(uri);
        Reply cached = cache.find(key, new SizeLimit(network.options().maxInputBytes()), origin);
        if (network.options().offline()) {
            if (cached == null) {
                throw new FetchException(origin + ": not in the cache; run once without --offline");
            }
            if (cached.etag().equals(NOT_FOUND)) {
                throw new Refusal(origin, 404, "", access);
            }
            return cached;
        }
        boolean hasCopy = cached != null && !cached.etag().equals(NOT_FOUND);
        Map<String, String> headers = Map.of("Accept", accept);
        if (cached != null && hasCopy && !cached.etag().isEmpty()) {
            headers = Map.of("Accept", accept, "If-None-Match", cached.etag());
        }
        Answer answer = requester.send(uri, headers, origin);
        if (answer.status() == 304 && cached != null) {
            // An ETag covers only the response's body. A cached page of a list may be unchanged and yet have gained a
            // link to a next page, so that link is taken from the new response.
            String next = next(answer, origin);
            return next.isEmpty() ? cached : stored(key, new Reply(cached.etag(), next, cached.body()));
        }
        if (answer.status() == 404 && !hasCopy) {
            stored(key, new Reply(NOT_FOUND, "", Body.empty()));
        }
        if (answer.status() != 200) {
            throw new Refusal(origin, answer.status(), answer.message(), access);
        }
        String etag = access.redact(answer.headers().firstValue("etag").orElse(""));
        return stored(key, new Reply(etag, next(answer, origin), answer.body()));
    }

    /** Gets a secret, such as a registry's token, which must not be written to the cache. */
    public Body getUncached(URI uri, String origin) {
        Answer answer = requester.send(uri, Map.of("Accept", "application/json"), origin);
        if (answer.status() != 200) {
            throw new Refusal(origin, answer.status(), answer.message(), access);
        }
        return answer.body();
    }

    /** Resolves an address that a server gave, and refuses one that leads from https to http. */
    public URI follow(URI from, String location, String origin) {
        return requester.follow(from, location, origin);
    }

    private String next(Answer answer, String origin) {
        Matcher link = NEXT.matcher(String.join(",", answer.headers().allValues("link")));
        return link.find() ? follow(answer.address(), link.group(1), origin).toString() : "";
    }

    private Reply stored(URI key, Reply reply) {
        try {
            if (cacheWorks) {
                cache.store(key, reply);
            }
        } catch (IOException e) {
            cacheWorks = false;
            warnings.add(Warning.usage("cannot write the cache in " + cache.folder() + ": " + LocalFiles.cause(e)
                    + "; set RELNOTES_CACHE_DIR"));
        }
        return reply;
    }
}
