package dev.relnotes.source.http;

import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Sends a request until it has a final answer: it waits its turn, signs in, retries, and follows redirects. */
record Requester(Access access, Network network) {
    private static final int MAX_ATTEMPTS = 4;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(250);
    private static final String UNTRUSTED = " is not trusted or not its own; to trust your own authority, put "
            + "-Djavax.net.ssl.trustStore=FILE -Djavax.net.ssl.trustStorePassword=PASSWORD in RELNOTES_JAVA_OPTS";

    Answer send(URI uri, Map<String, String> headers, String origin) {
        try {
            Answer answer = inTurn(uri, headers, origin);
            return answer.status() >= 400 && access.recoversFrom(answer) ? inTurn(uri, headers, origin) : answer;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FetchException(origin + ": interrupted", e);
        }
    }

    /**
     * Sends a request once the server's limit on parallel requests allows it. The request keeps its slot while it waits
     * between retries, so that a rate limit holds back the other threads too.
     */
    private Answer inTurn(URI uri, Map<String, String> headers, String origin) throws InterruptedException {
        String host = access.serverName() + " " + uri.getAuthority();
        HostQueue queue = network.once(HostQueue.class, host, () -> new HostQueue(access.parallelRequests()));
        queue.turns.acquire();
        try {
            Duration closed = queue.closedFor();
            if (closed != null) {
                throw limitUsedUp(closed, origin);
            }
            return withRetries(uri, headers, queue, origin);
        } finally {
            queue.turns.release();
        }
    }

    private Answer withRetries(URI uri, Map<String, String> headers, HostQueue queue, String origin)
            throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            Duration pause = FIRST_BACKOFF.multipliedBy(1L << (attempt - 1));
            try {
                Answer answer = withRedirects(uri, headers, origin);
                Duration limited =
                        RateLimit.waitFor(answer.status(), answer.headers(), answer.message(), Instant.now());
                if (limited != null) {
                    if (!queue.mayWait(limited) || attempt == MAX_ATTEMPTS) {
                        throw limitUsedUp(limited, origin);
                    }
                    network.options()
                            .progress()
                            .accept(origin + ": rate limited, waiting " + limited.toSeconds() + " s");
                    pause = limited;
                } else if (answer.status() < 500 || attempt == MAX_ATTEMPTS) {
                    return answer;
                }
            } catch (IOException e) {
                String host = mirrors().replace(uri).getHost();
                if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                        .anyMatch(CertificateException.class::isInstance)) {
                    throw new FetchException(origin + ": the certificate of " + host + UNTRUSTED, e);
                }
                if (attempt == MAX_ATTEMPTS) {
                    String cause = access.redact(Objects.requireNonNullElse(e.getMessage(), "no connection"));
                    throw new FetchException(origin + ": cannot get it from " + host + ": " + cause
                            + "; check the network and HTTPS_PROXY, or use --offline for a cached copy");
                }
            }
            Thread.sleep(pause.toMillis());
        }
    }

    private RelnotesException limitUsedUp(Duration wait, String origin) {
        return new FetchException(origin + ": " + access.serverName() + "'s rate limit is used up; try again in "
                + (wait.toMinutes() + 1) + " min, or use --offline for a cached copy" + access.rateLimitAdvice());
    }

    private Answer withRedirects(URI uri, Map<String, String> headers, String origin)
            throws IOException, InterruptedException {
        URI named = uri;
        for (int hops = 0; hops <= MAX_REDIRECTS; hops++) {
            URI actual = mirrors().replace(named);
            HttpRequest.Builder request = HttpRequest.newBuilder(actual)
                    .header("User-Agent", "relnotes")
                    .header("Accept-Encoding", "gzip");
            headers.forEach(request::header);
            access.headersFor(named, actual).forEach(request::header);
            Answer answer = new Transport(network, named, origin).send(request, actual);
            Optional<String> location = answer.headers().firstValue("location");
            if (answer.status() / 100 != 3 || answer.status() == 304 || location.isEmpty()) {
                return answer;
            }
            named = follow(named, location.get(), origin);
        }
        throw new FetchException(origin + ": more than " + MAX_REDIRECTS + " redirects; check the address");
    }

    URI follow(URI from, String location, String origin) {
        String what = origin + ": the address that the server points to";
        URI target = Environment.httpAddress(what, from, access.redact(location));
        boolean leavesHttps =
                "https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(target.getScheme());
        if (leavesHttps && !mirrors().names(target)) {
            throw new FetchException(what + " is not https");
        }
        return target;
    }

    private Mirrors mirrors() {
        return Mirrors.of(network.environment());
    }
}
