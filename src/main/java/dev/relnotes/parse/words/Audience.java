package dev.relnotes.parse.words;

import dev.relnotes.outline.Text;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tag that says whom an entry is for: {@code [OPERATOR] text}. */
public final class Audience {
    private static final Set<String> TAGS = Set.of("USER", "OPERATOR", "DEVELOPER", "DEPENDENCY");

    private Audience() {}

    /** The audience that opens the text, in lower case, or null. */
    public static @Nullable String opening(Text text) {
        int close = text.plain().startsWith("[") ? text.plain().indexOf(']') : -1;
        String tag = close > 0 ? text.plain().substring(1, close) : "";
        return TAGS.contains(tag) ? tag.toLowerCase(Locale.ROOT) : null;
    }
}
