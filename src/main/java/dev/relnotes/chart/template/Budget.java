package dev.relnotes.chart.template;

import dev.relnotes.model.RelnotesException;

/**
 * Limits the work of analysing one Helm chart's templates, which may call each other without end or double the work at
 * each call.
 */
final class Budget {
    /**
     * The most steps that the analysis of one Helm chart's templates may take. The costliest real chart that was tried,
     * a library chart that builds whole applications, needs a sixth of this.
     */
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
