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

    /** Counts a wait for the rate limit. If it is too long, the host is closed for that time and this is false. */
    synchronized boolean mayWait(Duration wait) {
        if (waited.plus(wait).compareTo(RateLimit.MAX_WAIT) > 0) {
            closedUntil = Instant.now().plus(wait);
            return false;
        }
        waited = waited.plus(wait);
        return true;
    }

    /** How much longer the host is closed, or null if it is open. GitHub may ban those who keep asking meanwhile. */
    synchronized @Nullable Duration closedFor() {
        Instant now = Instant.now();
        return closedUntil != null && closedUntil.isAfter(now) ? Duration.between(now, closedUntil) : null;
    }
}
