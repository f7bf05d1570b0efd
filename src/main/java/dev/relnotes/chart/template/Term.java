package dev.relnotes.chart.template;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One thing that an expression may stand for. The reader takes both sides of an {@code if}, so it works with sets of
 * these, which are {@link Terms}.
 */
sealed interface Term {
    /** A key of the values. For example, {@code .Values.fuel.port} has the path {@code [fuel, port]}. */
    record ValuesKey(List<String> path) implements Term {
        ValuesKey child(String name) {
            List<String> longer = new ArrayList<>(path);
            longer.add(name);
            return new ValuesKey(longer);
        }
    }

    /** A string that the templates spell out, in which {@link #HOLE} stands for any part that is not known. */
    record Text(String text) implements Term {
        static final char HOLE = '\0';

        boolean isExact() {
            return text.indexOf(HOLE) < 0;
        }
    }

    /** The result of {@code typeOf} or {@code kindOf} for a key whose value is known. */
    record TypeName(String name, ValuesKey subject) implements Term {}

    enum Simple implements Term {
        /** A test of a key's type that is known to hold. */
        TRUE,
        /** A test of a key's type that is known to fail. */
        FALSE,
        /** Anything that leads to no key, or whose keys have been recorded as used already. */
        UNKNOWN
    }

    /** A list whose items are known in their order, such as {@code list $ .Values.tank}. */
    final class Sequence implements Term {
        final List<Terms> items;

        Sequence(List<Terms> items) {
            this.items = items;
        }
    }

    /**
     * A map that the templates build, or a list whose order is not known. Functions such as {@code set} and
     * {@code merge} change it in place, and only ever add to what it may hold.
     */
    final class Dict implements Term {
        final Map<String, Terms> entries = new LinkedHashMap<>();

        /** What it holds under keys that are not known. */
        Terms unnamed = Terms.NONE;

        /** The maps that were copied or merged into it. */
        Terms merged = Terms.NONE;

        /** Counts up as dicts are made, so that a loop can tell its own from those that were there before it. */
        final long birth;

        /** Whether it is what Helm hands to a chart's templates, with {@code Values}, {@code Release} and so on. */
        boolean isContext;

        Dict(long birth) {
            this.birth = birth;
        }
    }
}
