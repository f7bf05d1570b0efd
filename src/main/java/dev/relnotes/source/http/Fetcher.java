package dev.relnotes.source.http;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.LocalFiles;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets one thing from a server: cache, redirects, retries and rate limits. */
public final class Fetcher {
    private static final int MAX_ATTEMPTS = 4;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(250);
    private static final Pattern NEXT = Pattern.compile("<([^<>]*+)>[^<,]*?;\\s*rel=\"?next\\b");
    private static final Pattern MESSAGE = Pattern.compile("\"message\"\\s*:\\s*\"([^\"]*+)");
    private static final int MAX_MESSAGE = 300;

    private final Endpoint endpoint;
    private final ReadOptions options;
    private final List<Warning> warnings = new ArrayList<>();
    private final ReplyCache cache;
    private final Transport transport;
    private Duration waited = Duration.ZERO;
    private boolean cacheWorks = true;

    private boolean sendsToken = true;

    public Fetcher(Endpoint endpoint, ReadOptions options) {
        this.endpoint = endpoint;
        this.options = options;

        this.cache = new ReplyCache(new Environment(options.environment())
                .cacheFolder()
                .resolve(endpoint.service.name().toLowerCase(Locale.ROOT).replace("the ", "")));
        this.transport = new Transport(options);
    }

    public void progress(String message) {
        options.progress().accept(message);
    }

    /** Returns the warnings that have come up since the last call, such as that the cache cannot be written. */
    public List<Warning> takeWarnings() {
        List<Warning> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    public Reply get(URI uri, String accept, String origin) {
        Reply cached = cache.find(uri);
        if (options.offline()) {
            if (cached == null) {
                throw new RelnotesException(origin + ": not in the cache; run once without --offline");
            }
            return cached;
        }
        HttpResponse<byte[]> response;
        try {
            response = withRetries(uri, accept, cached, origin);
            if (response.statusCode() == 403 && sendsToken && message(response).contains("IP allow list")) {
                // Such an organisation turns away a token from outside its network, and shows public data to anyone.
                sendsToken = false;
                response = withRetries(uri, accept, cached, origin);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RelnotesException(origin + ": interrupted", e);
        }
        if (response.statusCode() == 304 && cached != null) {
            // An ETag covers the body alone, and a list that was one full page may have gained a second.
            String next = next(response, origin);
            return next.isEmpty() || next.equals(cached.next())
                    ? cached
                    : stored(uri, new Reply(cached.etag(), next, cached.body()));
        }
        if (response.statusCode() != 200) {
            throw Refusal.of(origin, response.statusCode(), message(response), endpoint);
        }
        return stored(
                uri,
                new Reply(
                        endpoint.redact(response.headers().firstValue("etag").orElse("")),
                        next(response, origin),
                        response.body()));
    }

    private HttpResponse<byte[]> withRetries(URI uri, String accept, @Nullable Reply cached, String origin)
            throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            Duration pause = FIRST_BACKOFF.multipliedBy(1L << (attempt - 1));
            try {
                HttpResponse<byte[]> response = withRedirects(uri, accept, cached, origin);
                Duration limited =
                        RateLimit.waitFor(response.statusCode(), response.headers(), message(response), Instant.now());
                if (limited != null) {
                    pause = allowed(limited, attempt, origin);
                } else if (response.statusCode() < 500 || attempt == MAX_ATTEMPTS) {
                    return response;
                }
            } catch (IOException e) {
                if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                        .anyMatch(CertificateException.class::isInstance)) {
                    throw new RelnotesException(
                            origin + ": the certificate of " + uri.getHost()
                                    + " is not trusted or not its own; to trust your own "
                                    + "authority, put -Djavax.net.ssl.trustStore=FILE "
                                    + "-Djavax.net.ssl.trustStorePassword=PASSWORD in RELNOTES_JAVA_OPTS",
                            e);
                }
                if (attempt == MAX_ATTEMPTS) {
                    String cause =
                            e instanceof ConnectException ? "no connection" : endpoint.redact(LocalFiles.cause(e));
                    throw new RelnotesException(origin + ": cannot get it from " + uri.getHost() + ": " + cause
                            + "; check the network and HTTPS_PROXY, or use --offline for a cached copy");
                }
            }
            Thread.sleep(pause.toMillis());
        }
    }

    private Duration allowed(Duration wait, int attempt, String origin) {
        waited = waited.plus(wait);
        if (waited.compareTo(RateLimit.MAX_WAIT) > 0 || attempt == MAX_ATTEMPTS) {
            throw new RelnotesException(origin + ": " + endpoint.service.name()
                    + "'s rate limit is used up; try again in " + (wait.toMinutes() + 1) + " min, "
                    + (endpoint.hasToken() || endpoint.service.tokenVariables().isEmpty()
                            ? ""
                            : "set " + endpoint.service.tokenVariables().get(0) + " for a higher limit, ")
                    + "or use --offline for a cached copy");
        }
        options.progress().accept(origin + ": rate limited, waiting " + wait.toSeconds() + " s");
        return wait;
    }

    private HttpResponse<byte[]> withRedirects(URI uri, String accept, @Nullable Reply cached, String origin)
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
            HttpResponse<byte[]> response = transport.send(request, target, origin);
            Optional<String> location = response.headers().firstValue("location");
            if (response.statusCode() / 100 != 3 || response.statusCode() == 304 || location.isEmpty()) {
                return response;
            }
            target = follow(target, location.get(), origin);
        }
        throw new RelnotesException(origin + ": more than " + MAX_REDIRECTS + " redirects; check the address");
    }

    private String next(HttpResponse<byte[]> response, String origin) {
        Matcher link = NEXT.matcher(String.join(",", response.headers().allValues("link")));
        return link.find() ? follow(response.uri(), link.group(1), origin).toString() : "";
    }

    private URI follow(URI from, String location, String origin) {
        String what = origin + ": the address that the server points to";
        URI target;
        try {
            target = Environment.httpAddress(
                    what, from.resolve(new URI(endpoint.redact(location))).toString());
        } catch (URISyntaxException e) {
            throw new RelnotesException(what + " is not valid");
        }
        if ("https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(target.getScheme())) {
            throw new RelnotesException(what + " is not https");
        }
        return target;
    }

    private Reply stored(URI uri, Reply reply) {
        try {
            if (cacheWorks) {
                cache.store(uri, reply);
            }
        } catch (IOException e) {
            cacheWorks = false;
            warnings.add(Warning.usage("cannot write the cache in " + cache.folder() + ": " + LocalFiles.cause(e)
                    + "; set RELNOTES_CACHE_DIR"));
        }
        return reply;
    }

    private String message(HttpResponse<byte[]> response) {
        if (response.statusCode() < 400) {
            return "";
        }
        Matcher matcher = MESSAGE.matcher(new String(response.body(), StandardCharsets.UTF_8));
        String message = matcher.find() ? endpoint.redact(matcher.group(1)) : "";
        return message.substring(0, Math.min(message.length(), MAX_MESSAGE));
    }
}
