package dev.relnotes.parse.words;

import dev.relnotes.outline.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tag that says whom an entry is for: {@code [OPERATOR] text}. */
public final class Audience {
    private static final Pattern TAG = Pattern.compile("\\[(USER|OPERATOR|DEVELOPER|DEPENDENCY)]");

    private Audience() {}

    /**
     * Returns the audience that an entry starts with, in lower case, so "operator" for "[OPERATOR] Add fins". Returns
     * null if there is none.
     */
    public static @Nullable String opening(Text text) {
        Matcher tag = TAG.matcher(text.plain());
        return tag.lookingAt() ? tag.group(1).toLowerCase(Locale.ROOT) : null;
    }
}
