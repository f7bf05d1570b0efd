package dev.relnotes.output.render;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts phrases together from pieces that may be missing. */
public final class Words {
    private static final Pattern OPENING_WORD =
            Pattern.compile("(?:the|there|this|its?|an?|no|you|filters|failed)[ :]");

    private Words() {}

    /** Joins the pieces that are neither null nor empty: ("rocket", null, "1.0") gives "rocket 1.0". */
    public static String join(String separator, @Nullable String... pieces) {
        return Arrays.stream(pieces)
                .filter(piece -> piece != null && !piece.isEmpty())
                .collect(Collectors.joining(separator));
    }

    /**
     * Returns the value with {@code before} in front of it and {@code after} behind it, or the empty string if the
     * value is null or empty.
     */
    public static String around(String before, @Nullable String value, String after) {
        return value == null || value.isEmpty() ? "" : before + value + after;
    }

    /** Joins words as an English list, such as "a, b and c". */
    public static String all(List<String> pieces) {
        if (pieces.size() < 2) {
            return String.join("", pieces);
        }
        return String.join(", ", pieces.subList(0, pieces.size() - 1)) + " and " + pieces.get(pieces.size() - 1);
    }

    /** Joins at most {@code most} words as a list and counts the rest, as in "a, b and 3 more". */
    public static String some(List<String> pieces, int most) {
        if (pieces.size() <= most) {
            return String.join(", ", pieces);
        }
        return String.join(", ", pieces.subList(0, most)) + " and " + (pieces.size() - most) + " more";
    }

    /** Ends a clause with a full stop, and capitalises its first word unless that may be a name or a path. */
    public static String sentence(String clause) {
        String closed = clause.endsWith(".") ? clause : clause + ".";
        if (!OPENING_WORD.matcher(closed).lookingAt()) {
            return closed;
        }
        return closed.substring(0, 1).toUpperCase(Locale.ROOT) + closed.substring(1);
    }

    public static String plural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
