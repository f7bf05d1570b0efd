package dev.relnotes.parse.words;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises emoji, and their shortcodes such as ":bug:", which decorate headings and label entries in release notes.
 */
public final class Emoji {
    private static final String SYMBOL = "[\\p{So}&&[^\\x00-\\u2138]]|[\\x{10000}-\\x{10FFFF}\\uFE0F\\u2139\\u200D]";
    private static final Pattern EMOJI = Pattern.compile(":[\\p{Ll}_]{2,}+:|(?:" + SYMBOL + ")++");

    private Emoji() {}

    /** Returns the offset after the emoji that starts at {@code at}, or {@code at} itself if none starts there. */
    public static int end(String text, int at) {
        Matcher emoji = EMOJI.matcher(text).region(at, text.length());
        return emoji.lookingAt() ? emoji.end() : at;
    }

    /** Returns the offset of an emoji that is the text's last word, or the text's length if there is none. */
    public static int startOfLast(String text) {
        int word = text.lastIndexOf(' ') + 1;
        return word > 0 && word < text.length() && end(text, word) == text.length() ? word : text.length();
    }

    public static String without(String text) {
        return EMOJI.matcher(text).replaceAll("").strip();
    }

    /**
     * Returns the label that an emoji in front of an entry stands for, such as "breaking" for ":warning:", or null. The
     * meanings are those that Kubernetes' sub-projects use in their pull requests' titles.
     */
    public static @Nullable String label(String emoji) {
        return switch (emoji.replace("\uFE0F", "")) {
            case "⚠", ":warning:", "💥", ":boom:" -> "breaking";
            case "🔒", ":lock:" -> "security";
            case "✨", ":sparkles:" -> "feature";
            case "🐛", ":bug:" -> "fix";
            case "📖", ":book:" -> "docs";
            case "🌱", ":seedling:" -> "chore";
            default -> null;
        };
    }
}
