package dev.relnotes.source.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.http.ReplyCache.Reply;
import dev.relnotes.source.http.Transport.Answer;
import dev.relnotes.util.Excerpts;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets what is at an address. It uses the cache, follows redirects, retries, and waits out rate limits. */
public final class Fetcher {
    private static final int MAX_ATTEMPTS = 4;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(250);
    private static final Pattern NEXT = Pattern.compile("<([^<>]*+)>[^<,]*?;\\s*rel=\"?next\\b");
    private static final Pattern MESSAGE = Pattern.compile("\"message\"\\s*:\\s*\"([^\"]*+)");
    private static final int MAX_MESSAGE = 300;
    private static final String UNTRUSTED = " is not trusted or not its own; to trust your own authority, put "
            + "-Djavax.net.ssl.trustStore=FILE -Djavax.net.ssl.trustStorePassword=PASSWORD in RELNOTES_JAVA_OPTS";

    private final Endpoint endpoint;
    final ReadOptions options;
    private final Set<Warning> warnings = new LinkedHashSet<>();
    private final ReplyCache cache;
    private final Transport transport;
    private Duration waited = Duration.ZERO;
    private boolean sendsToken = true;

    public Fetcher(Endpoint endpoint, ReadOptions options) {
        this.endpoint = endpoint;
        this.options = options;
        this.cache = new ReplyCache(new Environment(options.environment())
                .cacheFolder()
                .resolve(endpoint.service.name().toLowerCase(Locale.ROOT).replace("the ", "")));
        this.transport = new Transport(options);
    }

    /** The warnings so far, such as that the cache cannot be written. */
    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    public byte[] bytes(URI uri, String accept, String origin) {
        options.progress().accept(origin);
        return get(uri, accept, origin).body().array();
    }

    Reply get(URI uri, String accept, String origin) {
        Reply cached = cache.find(uri);
        if (options.offline()) {
            if (cached == null) {
                throw new RelnotesException(origin + ": not in the cache; run once without --offline");
            }
            return cached;
        }
        Answer response;
        try {
            response = withRetries(uri, accept, cached, origin);
            if (response.status() == 403 && sendsToken && message(response).contains("IP allow list")) {
                // An organisation with an IP allow list refuses tokens from outside, but shows public data to anyone.
                sendsToken = false;
                response = withRetries(uri, accept, cached, origin);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RelnotesException(origin + ": interrupted", e);
        }
        if (response.status() == 304 && cached != null) {
            // An ETag covers only the body. A list that was one full page may have gained a link to a second.
            String next = next(response, origin);
            return next.isEmpty() ? cached : stored(uri, new Reply(cached.etag(), next, cached.body()));
        }
        if (response.status() != 200) {
            throw Refusal.of(origin, response.status(), message(response), endpoint);
        }
        String etag = endpoint.redact(response.headers().firstValue("etag").orElse(""));
        return stored(uri, new Reply(etag, next(response, origin), response.body()));
    }

    private Answer withRetries(URI uri, String accept, @Nullable Reply cached, String origin)
            throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            Duration pause = FIRST_BACKOFF.multipliedBy(1L << (attempt - 1));
            try {
                Answer response = withRedirects(uri, accept, cached, origin);
                Duration limited =
                        RateLimit.waitFor(response.status(), response.headers(), message(response), Instant.now());
                if (limited != null) {
                    pause = allowed(limited, attempt, origin);
                } else if (response.status() < 500 || attempt == MAX_ATTEMPTS) {
                    return response;
                }
            } catch (IOException e) {
                if (isCausedBy(e, CertificateException.class)) {
                    throw new RelnotesException(origin + ": the certificate of " + uri.getHost() + UNTRUSTED, e);
                }
                if (attempt == MAX_ATTEMPTS) {
                    String cause = endpoint.redact(Objects.requireNonNullElse(e.getMessage(), "no connection"));
                    throw new RelnotesException(origin + ": cannot get it from " + uri.getHost() + ": " + cause
                            + "; check the network and HTTPS_PROXY, or use --offline for a cached copy");
                }
            }
            Thread.sleep(pause.toMillis());
        }
    }

    private static boolean isCausedBy(Throwable failure, Class<? extends Exception> kind) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(kind::isInstance);
    }

    private Duration allowed(Duration wait, int attempt, String origin) {
        waited = waited.plus(wait);
        if (waited.compareTo(RateLimit.MAX_WAIT) > 0 || attempt == MAX_ATTEMPTS) {
            Optional<String> unset = endpoint.service.tokenVariables().stream()
                    .filter(name -> !endpoint.hasToken())
                    .findFirst();
            throw new RelnotesException(origin + ": " + endpoint.service.name()
                    + "'s rate limit is used up; try again in " + (wait.toMinutes() + 1) + " min, "
                    + unset.map(name -> "set " + name + " for a higher limit, ").orElse("")
                    + "or use --offline for a cached copy");
        }
        options.progress().accept(origin + ": rate limited, waiting " + wait.toSeconds() + " s");
        return wait;
    }

    private Answer withRedirects(URI uri, String accept, @Nullable Reply cached, String origin)
            throws IOException, InterruptedException {
        URI target = uri;
        for (int hops = 0; hops <= MAX_REDIRECTS; hops++) {
            HttpRequest.Builder request = HttpRequest.newBuilder()
                    .header("User-Agent", "relnotes")
                    .header("Accept", accept)
                    .header("Accept-Encoding", "gzip");
            endpoint.service.headers().forEach(request::header);
            if (cached != null && !cached.etag().isEmpty()) {
                request.header("If-None-Match", cached.etag());
            }
            if (sendsToken) {
                endpoint.authorise(request, target);
            }
            Answer response = transport.send(request, target, origin);
            Optional<String> location = response.headers().firstValue("location");
            if (response.status() / 100 != 3 || response.status() == 304 || location.isEmpty()) {
                return response;
            }
            target = follow(target, location.get(), origin);
        }
        throw new RelnotesException(origin + ": more than " + MAX_REDIRECTS + " redirects; check the address");
    }

    private String next(Answer response, String origin) {
        Matcher link = NEXT.matcher(String.join(",", response.headers().allValues("link")));
        return link.find() ? follow(response.address(), link.group(1), origin).toString() : "";
    }

    private URI follow(URI from, String location, String origin) {
        String what = origin + ": the address that the server points to";
        URI target = Environment.httpAddress(what, from, endpoint.redact(location));
        if ("https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(target.getScheme())) {
            throw new RelnotesException(what + " is not https");
        }
        return target;
    }

    private Reply stored(URI uri, Reply reply) {
        try {
            cache.store(uri, reply);
        } catch (IOException e) {
            warnings.add(Warning.usage("cannot write the cache in " + cache.folder() + ": " + LocalFiles.cause(e)
                    + "; set RELNOTES_CACHE_DIR"));
        }
        return reply;
    }

    private String message(Answer response) {
        Matcher said = MESSAGE.matcher(
                response.status() < 400 ? "" : new String(response.body().array(), UTF_8));
        return said.find() ? Excerpts.shortened(endpoint.redact(said.group(1)), MAX_MESSAGE) : "";
    }
}
