package dev.relnotes.source.github;

import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Warning;
import dev.relnotes.source.LocalFiles;
import dev.relnotes.source.http.Environment;
import dev.relnotes.source.http.Reply;
import dev.relnotes.source.http.ReplyCache;
import dev.relnotes.source.http.Transport;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gets one thing from GitHub's API: cache, redirects, retries and rate limits. */
final class GitHubClient {
    static final String JSON = "application/vnd.github+json";
    static final String RAW = "application/vnd.github.raw+json";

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

    GitHubClient(Endpoint endpoint, ReadOptions options) {
        this.endpoint = endpoint;
        this.options = options;

        this.cache = new ReplyCache(
                new Environment(options.environment()).cacheFolder().resolve("github"));
        this.transport = new Transport(options);
    }

    /** The warnings since it was last asked. */
    List<Warning> takeWarnings() {
        List<Warning> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    Reply get(URI uri, String accept, String origin) {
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
            throw new RelnotesException(origin + ": " + refusal(response));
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
            throw new RelnotesException(
                    origin + ": GitHub's rate limit is used up; try again in " + (wait.toMinutes() + 1) + " min, "
                            + (endpoint.hasToken() ? "" : "set GH_TOKEN for a higher limit, ")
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
                    .header("X-GitHub-Api-Version", "2022-11-28");
            if (cached != null && !cached.etag().isEmpty()) {
                request.header("If-None-Match", cached.etag());
            }
            endpoint.authorise(request, target);
            HttpResponse<byte[]> response = transport.send(request, target, origin);
            Optional<String> location = response.headers().firstValue("location");
            if (response.statusCode() / 100 != 3 || response.statusCode() == 304 || location.isEmpty()) {
                return response;
            }
            target = follow(target, location.get(), origin);
        }
        throw new RelnotesException(origin + ": more than " + MAX_REDIRECTS + " redirects; check GITHUB_API_URL");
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

    private String refusal(HttpResponse<byte[]> response) {
        String message = message(response);
        String answer = "GitHub answered " + response.statusCode() + (message.isEmpty() ? "" : " (" + message + ")");
        return answer
                + switch (response.statusCode()) {
                    case 401 -> "; the token in GH_TOKEN or GITHUB_TOKEN is missing, wrong or expired";
                    case 403 -> "; access is denied, so check what the token may read";
                    case 404 ->
                        "; check the name"
                                + (endpoint.hasToken()
                                        ? ", and that the token may read it"
                                        : "; a private repository needs GH_TOKEN");
                    case 422 ->
                        "; the list of releases is cut short here, so give --to, name releases as github:OWNER/REPO@TAG, or read a changelog file";
                    default -> "; try again later, or use --offline for a cached copy";
                };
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
