package dev.relnotes.source.http;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Works out how long to wait when a server such as GitHub says that its rate limit has been reached. */
public final class RateLimit {
    /**
     * The longest total time that relnotes waits for one server's rate limit in a run. It is enough for one wait of the
     * default length, which is used when the server names no time.
     */
    public static final Duration MAX_WAIT = Duration.ofSeconds(90);

    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(60);

    private RateLimit() {}

    /**
     * Returns how long to wait before repeating a request that hit a rate limit. Returns null if the response is not
     * about a rate limit, since a 403 can also mean a plain lack of permission.
     */
    public static @Nullable Duration waitFor(int status, HttpHeaders headers, String message, Instant now) {
        if (status != 403 && status != 429) {
            return null;
        }
        long retryAfter = number(headers, "retry-after");
        long reset = number(headers, "x-ratelimit-reset");
        boolean exhausted = number(headers, "x-ratelimit-remaining") == 0;
        if (retryAfter >= 0) {
            return Duration.ofSeconds(Math.max(1, retryAfter));
        }
        if (exhausted && reset >= 0) {
            return Duration.ofSeconds(Math.max(1, reset - now.getEpochSecond() + 1));
        }
        boolean limited =
                status == 429 || exhausted || message.toLowerCase(Locale.ROOT).contains("rate limit");
        return limited ? DEFAULT_WAIT : null;
    }

    private static long number(HttpHeaders headers, String name) {
        String value = headers.firstValue(name).orElse("").strip();
        return value.matches("\\d{1,12}") ? Long.parseLong(value) : -1;
    }
}
