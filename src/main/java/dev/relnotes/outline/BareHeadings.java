package dev.relnotes.outline;

/**
 * Recognises lines that serve as headings without a heading's markup, such as a bold "Bug fixes" or a short title in
 * plain text.
 */
final class BareHeadings {
    private static final int MAX_LENGTH = 80;
    private static final int MAX_WORDS = 6;

    private BareHeadings() {}

    /** Whether a line reads as a title rather than as a sentence, an address or a label with a value. */
    static boolean looksLikeOne(String line) {
        if (line.isEmpty() || line.length() > MAX_LENGTH || ".,;:!".indexOf(line.charAt(line.length() - 1)) >= 0) {
            return false;
        }
        if (line.chars().anyMatch(c -> "#@\n|=$".indexOf(c) >= 0)) {
            return false;
        }
        int words = line.split(" ", -1).length;
        boolean bracketed = line.charAt(0) == '[';
        boolean shortcode = line.charAt(0) == ':';
        return words <= MAX_WORDS && (bracketed || shortcode || line.indexOf(':') < 0);
    }

    /** Whether a paragraph is one bold line, such as {@code **Bug fixes:**}. */
    static boolean isBoldLine(Text text) {
        int end = text.plain().replaceFirst(":$", "").length();
        return end > 0
                && text.styledTo(0, Text.STRONG) >= end
                && looksLikeOne(text.plain().substring(0, end));
    }
}
