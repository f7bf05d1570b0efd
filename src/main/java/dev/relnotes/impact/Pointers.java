package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.compileAny;

import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises release notes that only say where the real notes are, such as "See the CHANGELOG for details." */
public final class Pointers {
    private static final int MAX_LENGTH = 400;
    private static final String NOTES =
            "(?:change ?log|release[- ]notes|releases? page|announcement|blog|news|changes|details|documentation"
                    + "|https?://)";
    private static final String SEE = "(?:please |you can )?(?:see|refer to|check|read|visit|view|find|go to|click)\\b";
    private static final String ELSEWHERE = "(?:found|available|listed|linked|moved|published|here)\\b";
    private static final Pattern POINTER = compileAny(
            "(?:(?:for|to) [^.]{0,80}?,? )?" + SEE + ".*" + NOTES + ".*",
            "(?:[\\w.-]++ ){0,6}?" + NOTES + "\\S*+ (?:[\\w.-]++ ){0,5}?" + ELSEWHERE + ".*",
            "(?:(?:full )?(?:change ?log(?:\\.md)?|release notes):? ?)?(?:https?://\\S++)?");

    private Pointers() {}

    /** Whether the whole text is a pointer such as "See the CHANGELOG for details.", or is empty. */
    public static boolean pointsElsewhere(String text) {
        return text.length() < MAX_LENGTH
                && POINTER.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }
}
