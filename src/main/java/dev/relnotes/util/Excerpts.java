package dev.relnotes.util;

/** Shortens text that a message quotes. */
public final class Excerpts {
    private Excerpts() {}

    /**
     * Returns the text unchanged if it has at most {@code maxLength} characters, and otherwise its start followed by
     * "...".
     */
    public static String shortened(String text, int maxLength) {
        if (text.codePointCount(0, text.length()) <= maxLength) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, maxLength - 3)) + "...";
    }
}
