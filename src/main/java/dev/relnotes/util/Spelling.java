package dev.relnotes.util;

import info.debatty.java.stringsimilarity.OptimalStringAlignment;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Finds likely typos, by counting the letters to add, drop, change or swap to turn one name into another. */
public final class Spelling {
    /** The cost of a comparison grows with the square of the length, so only the start of a longer name counts. */
    private static final int MAX_LENGTH = 100;

    private static final OptimalStringAlignment EDITS = new OptimalStringAlignment();

    private Spelling() {}

    private static int distance(String left, String right) {
        return (int) EDITS.distance(comparable(left), comparable(right));
    }

    private static String comparable(String name) {
        return Excerpts.shortened(name, MAX_LENGTH).toLowerCase(Locale.ROOT);
    }

    /** Whether so many edits are enough to turn one name into the other. "luanch" is one edit from "launch". */
    public static boolean within(String left, String right, int edits) {
        return Math.abs(left.length() - right.length()) <= edits && distance(left, right) <= edits;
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
