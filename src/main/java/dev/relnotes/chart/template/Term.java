package dev.relnotes.chart.template;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One possible value of an expression in a Helm template. The analysis takes both branches of an {@code if}, so it
 * works with sets of possible values, which are {@link Terms}.
 */
sealed interface Term {
    /** A key of a Helm chart's values. For example, {@code .Values.fuel.port} has the path {@code [fuel, port]}. */
    record ValuesKey(List<String> path) implements Term {
        ValuesKey child(String name) {
            List<String> longer = new ArrayList<>(path);
            longer.add(name);
            return new ValuesKey(longer);
        }
    }

    /**
     * A string that a Helm template writes or builds. The character {@link #HOLE} stands for any part of it that is not
     * known.
     */
    record Text(String text) implements Term {
        static final char HOLE = '\0';

        boolean isExact() {
            return text.indexOf(HOLE) < 0;
        }
    }

    /**
     * The name of a type, such as "string", that Helm's {@code typeOf} or {@code kindOf} returns for a key whose value
     * is known.
     */
    record TypeName(String name, ValuesKey subject) implements Term {}

    enum Simple implements Term {
        /**
         * The result of a type test in a Helm template, such as {@code kindIs "string" .Values.engine}, that is known
         * to be true.
         */
        TRUE,
        /**
         * The result of a type test in a Helm template, such as {@code kindIs "string" .Values.engine}, that is known
         * to be false.
         */
        FALSE,
        /**
         * A result in a Helm template that the analysis does not track, because it does not come from the chart's
         * values, or because the keys that it comes from are already recorded as used.
         */
        UNKNOWN
    }

    /**
     * A list that a Helm template builds and whose items are known in their order, such as {@code list $ .Values.tank}.
     */
    final class Sequence implements Term {
        final List<Terms> items;

        Sequence(List<Terms> items) {
            this.items = items;
        }
    }

    /**
     * A map that a Helm template builds, or a list whose order is not known. Functions such as {@code set} and {@code
     * merge} change it in place, and the analysis only ever adds to its possible contents.
     */
    final class Dict implements Term {
        final Map<String, Terms> entries = new LinkedHashMap<>();

        /** The values that a Helm template stored in this map under keys whose names the analysis does not know. */
        Terms unnamed = Terms.NONE;

        /** The other maps that a Helm template copied or merged into this map. */
        Terms merged = Terms.NONE;

        /**
         * The serial number of this map among those that Helm templates build. It tells the maps that were made inside
         * a loop from those that existed before the loop.
         */
        final long birth;

        /**
         * Whether this map is the root object that Helm passes to a chart's templates, with {@code Values}, {@code
         * Release} and so on.
         */
        boolean isContext;

        Dict(long birth) {
            this.birth = birth;
        }
    }
}
