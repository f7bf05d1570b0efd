package dev.relnotes.source.http;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Keeps all threads of a run within one host's rules: how many requests at a time, and its rate limit. */
final class HostQueue {
    final Semaphore turns;
    private Duration waited = Duration.ZERO;
    private @Nullable Instant closedUntil;

    HostQueue(int parallelRequests) {
        this.turns = new Semaphore(parallelRequests, true);
    }

    /**
     * Returns whether relnotes may wait this long for a server's rate limit to end. If all waits together would be too
     * long, it returns false, and no request goes to that server until the limit ends.
     */
    synchronized boolean mayWait(Duration wait) {
        if (waited.plus(wait).compareTo(RateLimit.MAX_WAIT) > 0) {
            closedUntil = Instant.now().plus(wait);
            return false;
        }
        waited = waited.plus(wait);
        return true;
    }

    /**
     * Returns how much longer a server's rate limit forbids requests, or null if they are allowed. GitHub may ban
     * clients that keep asking during that time.
     */
    synchronized @Nullable Duration closedFor() {
        Instant now = Instant.now();
        return closedUntil != null && closedUntil.isAfter(now) ? Duration.between(now, closedUntil) : null;
    }
}
