package dev.relnotes.impact;

import java.util.Locale;

/** Recognises text that only says where the notes are. */
public final class Pointers {
    private static final int MAX_LENGTH = 400;
    private static final String NOTES =
            "(?:change ?log|release[- ]notes|releases? page|announcement|blog|news|changes|details|documentation|https?://)";
    private static final LazyPattern POINTER = new LazyPattern(
            "(?:(?:for|to) [^.]{0,80}?,? )?(?:please |you can )?(?:see|refer to|check|read|visit|view|find|go to|click)\\b.*"
                    + NOTES + ".*"
                    + "|(?:[\\w.-]++ ){0,6}?" + NOTES
                    + "\\S*+ (?:[\\w.-]++ ){0,5}?(?:found|available|listed|linked|moved|published|here)\\b.*"
                    + "|(?:(?:full )?(?:change ?log(?:\\.md)?|release notes):? ?)?(?:https?://\\S++)?");

    private Pointers() {}

    /** "See the CHANGELOG for details." */
    public static boolean pointsElsewhere(String text) {
        return text.length() < MAX_LENGTH
                && POINTER.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }
}
