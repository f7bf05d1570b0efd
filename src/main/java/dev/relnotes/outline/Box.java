package dev.relnotes.outline;

import java.util.regex.Pattern;

/**
 * A note or a warning that a page shows in a frame, from the line that opens it to its last line.
 *
 * @param warns whether it is a warning, whose content counts as breaking, rather than a note or a tip
 */
record Box(int firstLine, int lastLine, boolean warns) {
    private static final Pattern WARNING_KIND = Pattern.compile(
            "(?i)(?<![a-z])(?:warn(?:ing)?|caution|danger|attention|critical|(?<!non-|no )breaking)(?![a-z])");

    /** Whether the name, the type or the CSS class of a box, such as "callout-danger", makes it a warning. */
    static boolean namesWarning(String kind) {
        return WARNING_KIND.matcher(kind).find();
    }
}
