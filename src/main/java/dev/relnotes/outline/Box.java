package dev.relnotes.outline;

import java.util.regex.Pattern;

/**
 * The range of lines of a note or a warning that a page shows in a frame.
 *
 * @param warns whether the frame is a warning, and not a note or a tip. The content of a warning counts as a breaking
 *     change
 */
record Box(int firstLine, int lastLine, boolean warns) {
    private static final Pattern WARNING_KIND = Pattern.compile(
            "(?i)(?<![a-z])(?:warn(?:ing)?|caution|danger|attention|critical|(?<!non-|no )breaking)(?![a-z])");

    /** Whether the name, the type or the CSS class of a box, such as "callout-danger", makes it a warning. */
    static boolean namesWarning(String kind) {
        return WARNING_KIND.matcher(kind).find();
    }
}
