package dev.relnotes.impact;

import java.util.regex.Pattern;

/** The headings and labels under which authors list what breaks. Words are in lower case, with a space at each end. */
public final class BreakingHeadings {
    private static final Pattern BREAKING = Pattern.compile(
            "(?<= )(?:breaking(?: change\\w*)?|actions? required|required action\\w*|bc break\\w*|urgent|incompatib\\w*"
                    + "|upgrade note\\w*|update notes|before upgrad\\w*|before you upgrade|upgrade steps|upgrade guide|migration notes)(?= )"
                    + "|(?<=^ )(?:upgrading|migration guide)(?= $)");
    private static final Pattern DENIAL = Pattern.compile("(?<= )(?:non breaking|no breaking|no action required)(?= )");

    private BreakingHeadings() {}

    public static boolean says(String heading, String words) {
        // Changesets' "Major Changes" are breaking; "Major Changes:" as a label is other projects' word for big
        // features.
        return BREAKING.matcher(words.replace('-', ' ')).find()
                        && !DENIAL.matcher(words).find()
                || words.equals(" major changes ") && !heading.endsWith(":");
    }

    /** The words that say something else. */
    public static String removedFrom(String words) {
        return BREAKING.matcher(words).replaceAll("").replace("  ", " ");
    }
}
