package dev.relnotes.util;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** How far apart two names are. */
public final class Spelling {
    private static final int MAX_LENGTH = 100;

    private Spelling() {}

    /** The letters to add, drop, change or swap to get from one to the other, in any letter case. */
    static int distance(String left, String right) {
        String a = left.substring(0, Math.min(left.length(), MAX_LENGTH)).toLowerCase(Locale.ROOT);
        String b = right.substring(0, Math.min(right.length(), MAX_LENGTH)).toLowerCase(Locale.ROOT);
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    /** Whether the distance of two names in lower case is at most a small number. It costs their length, not its square. */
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
        boolean swapped = i + 1 < left.length()
                && j + 1 < right.length()
                && left.charAt(i) == right.charAt(j + 1)
                && left.charAt(i + 1) == right.charAt(j);
        return edits > 0
                && (within(left, i + 1, right, j + 1, edits - 1)
                        || within(left, i + 1, right, j, edits - 1)
                        || within(left, i, right, j + 1, edits - 1)
                        || swapped && within(left, i + 2, right, j + 2, edits - 1));
    }

    /** The nearest few names; one that contains what was typed comes first. */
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
