package dev.relnotes.impact;

import dev.relnotes.outline.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the marker by which authors say that one entry or paragraph breaks. */
public final class BreakingMarkers {
    private static final Pattern MARKER = Pattern.compile(
            "(?<![Nn][Oo] |NON-|NOT A )(?:ACTION REQUIRED|BREAKING[ -]CHANGE)"
                    + "|(?i:(?:^|[.!] |\\n|[\\[(])(?:action required\\b|breaking(?: changes?)? ?(?:[:\\])⚠]|$)))|breaking ?(?::warning:|⚠)");
    private static final KeywordPrefilter KEYWORDS = new KeywordPrefilter(List.of("breaking required"));

    private BreakingMarkers() {}

    /** Talk of "breaking changes" in a sentence is no marker, and neither is code. */
    public static boolean in(Text text) {
        if (KEYWORDS.groupsIn(text.plain()).isEmpty()) {
            return false;
        }
        Matcher marker = MARKER.matcher(text.plain());
        while (marker.find()) {
            if (!text.has(marker.end() - 1, Text.CODE)) {
                return true;
            }
        }
        return false;
    }
}
