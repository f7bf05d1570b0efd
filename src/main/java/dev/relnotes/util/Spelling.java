package dev.relnotes.util;

import info.debatty.java.stringsimilarity.OptimalStringAlignment;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Finds likely typos, by counting the letters to add, drop, change or swap to turn one name into another. */
public final class Spelling {
    /**
     * How many characters of two names are compared when looking for a typo. The cost grows with the square of the
     * length, so the rest is ignored.
     */
    private static final int MAX_LENGTH = 100;

    private static final OptimalStringAlignment EDITS = new OptimalStringAlignment();

    private Spelling() {}

    private static int distance(String left, String right) {
        return (int) EDITS.distance(comparable(left), comparable(right));
    }

    private static String comparable(String name) {
        return Excerpts.shortened(name, MAX_LENGTH).toLowerCase(Locale.ROOT);
    }

    /**
     * Whether one name can be turned into the other with at most {@code edits} edits; "luanch" is one edit from
     * "launch". The command {@code relnotes check} asks this for every pair of component names, where computing the
     * full edit distance would take minutes.
     */
    public static boolean within(String left, String right, int edits) {
        return within(left, 0, right, 0, edits);
    }

    private static boolean within(String left, int leftFrom, String right, int rightFrom, int edits) {
        int i = leftFrom;
        int j = rightFrom;
        if (Math.abs(left.length() - i - (right.length() - j)) > edits) {
            return false;
        }
        while (i < left.length() && j < right.length() && left.charAt(i) == right.charAt(j)) {
            i++;
            j++;
        }
        if (i == left.length() || j == right.length()) {
            return true;
        }
        if (edits == 0) {
            return false;
        }
        boolean swapped = left.regionMatches(i, right, j + 1, 1) && left.regionMatches(i + 1, right, j, 1);
        return within(left, i + 1, right, j + 1, edits - 1)
                || within(left, i + 1, right, j, edits - 1)
                || within(left, i, right, j + 1, edits - 1)
                || (swapped && within(left, i + 2, right, j + 2, edits - 1));
    }

    /**
     * The names to suggest for a mistyped one, the likeliest first. A name that contains the typed text is likeliest.
     */
    public static List<String> nearest(String typed, Collection<String> names, int count) {
        Map<String, Integer> distances = new TreeMap<>();
        for (String name : names) {
            distances.put(
                    name,
                    name.toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT)) ? 0 : distance(typed, name));
        }
        return distances.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
