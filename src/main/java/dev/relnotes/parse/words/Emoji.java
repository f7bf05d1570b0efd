package dev.relnotes.parse.words;

import org.jspecify.annotations.Nullable;

/** Emoji and their {@code :shortcodes:}, which decorate headings and mark entries. */
public final class Emoji {
    private Emoji() {}

    /** Where the emoji that starts at {@code at} ends; {@code at} if none does. */
    public static int end(String text, int at) {
        int end = at;
        if (text.startsWith(":", at)) {
            do {
                end++;
            } while (end < text.length() && (Character.isLowerCase(text.charAt(end)) || text.charAt(end) == '_'));
            return end > at + 2 && text.startsWith(":", end) ? end + 1 : at;
        }
        while (end < text.length() && isPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Where the emoji that ends the text starts; the text's length if none does. */
    public static int startOfLast(String text) {
        int word = text.lastIndexOf(' ') + 1;
        return word > 0 && word < text.length() && end(text, word) == text.length() ? word : text.length();
    }

    private static boolean isPart(char c) {
        return c >= 0x2139
                        && (Character.isSurrogate(c)
                                || c == 0xfe0f
                                || c == 0x2139
                                || Character.getType(c) == Character.OTHER_SYMBOL)
                || c == 0x200d;
    }

    public static String without(String text) {
        StringBuilder out = new StringBuilder(text.length());
        int at = 0;
        while (at < text.length()) {
            int end = end(text, at);
            if (end == at) {
                out.append(text.charAt(end++));
            }
            at = end;
        }
        return out.toString().strip();
    }

    /** The label that an emoji stands for in the titles of Kubernetes' sub-projects, or null. */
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
