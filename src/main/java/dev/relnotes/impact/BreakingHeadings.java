package dev.relnotes.impact;

import java.util.regex.Pattern;

/** The headings and labels under which authors list what breaks. Words are in lower case, with a space at each end. */
public final class BreakingHeadings {
    private static final Pattern BREAKING = Pattern.compile(
            "(?<= )(?:(?:potential(?:ly)? |possibl[ey] )?(?<!line |circuit |tie |word |page )breaking(?: change\\w*)?|break changes?|actions? required|required action\\w*"
                    + "|b ?c break\\w*|(?:api|abi|compatibility) breaks?|non backwards? compatible|migrations? required|urgent|incompatib\\w*|semver major|upgrade note\\w*|update notes|before upgrad\\w*|before you upgrade|upgrade steps"
                    + "|upgrade guide|upgrade instructions|migration notes|migration steps|notes? (?:for|on) upgrading|upgrading notes)(?= )"
                    + "|(?<=^ )(?:upgrading|migration guide|bc|break)(?= $)");
    private static final Pattern DENIAL = Pattern.compile(
            "(?<= )(?:(?:non|no|not|without) (?:\\w+ )?breaking|no action required|fix\\w* (?:\\w+ )?incompatib\\w*)(?= )");

    private BreakingHeadings() {}

    public static boolean says(String words) {
        return BREAKING.matcher(words.replace('-', ' ')).find()
                && !DENIAL.matcher(words).find();
    }

    /** The words that say something else. */
    public static String removedFrom(String words) {
        return BREAKING.matcher(words).replaceAll("").replace("  ", " ");
    }
}
