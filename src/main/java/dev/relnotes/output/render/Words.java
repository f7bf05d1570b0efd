package dev.relnotes.output.render;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts phrases together from pieces that may be missing. */
final class Words {
    private Words() {}

    /** Joins the pieces that are neither null nor empty: ("rocket", null, "1.0") gives "rocket 1.0". */
    static String join(String separator, @Nullable String... pieces) {
        return Arrays.stream(pieces)
                .filter(piece -> piece != null && !piece.isEmpty())
                .collect(Collectors.joining(separator));
    }

    /** The value between the two texts, or the empty string if there is no value. */
    static String around(String before, @Nullable String value, String after) {
        return value == null || value.isEmpty() ? "" : before + value + after;
    }

    static String plural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
