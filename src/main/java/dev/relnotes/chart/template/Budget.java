package dev.relnotes.chart.template;

import dev.relnotes.model.RelnotesException;

/** The limits on following one chart's templates, which may call each other without end or double at each call. */
final class Budget {
    /** The costliest real chart that was tried, a library that builds whole applications, takes a sixth of this. */
    private static final int MAX_STEPS = 40_000_000;

    private static final int MAX_DEPTH = 300;

    private long steps;
    private int depth;

    void spend(int amount) {
        steps += amount;
        if (steps > MAX_STEPS) {
            throw new RelnotesException("following the templates is over the limit of " + MAX_STEPS + " steps");
        }
    }

    void descend() {
        spend(1);
        if (++depth > MAX_DEPTH) {
            throw new RelnotesException(
                    "the templates' calls and blocks are over the limit of " + MAX_DEPTH + " levels");
        }
    }

    void ascend() {
        depth--;
    }
}
