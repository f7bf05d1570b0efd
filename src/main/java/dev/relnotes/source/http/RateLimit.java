package dev.relnotes.source.http;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The hosts' rules for waiting when a rate limit is hit. */
public final class RateLimit {
    /** The longest time that relnotes waits for one host in a run, all waits together. It allows one default wait. */
    public static final Duration MAX_WAIT = Duration.ofSeconds(90);

    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(60);

    private RateLimit() {}

    /** How long to wait, or null if the reply is not about a rate limit: a 403 can be plain lack of permission. */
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
