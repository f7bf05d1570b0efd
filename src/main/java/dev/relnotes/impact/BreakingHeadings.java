package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.compileAny;

import java.util.regex.Pattern;

/**
 * Recognises the headings under which authors list what breaks, such as "Breaking changes" or "Upgrade notes". Callers
 * pass a heading in lower case, with a space at each end.
 */
public final class BreakingHeadings {
    private static final String IN_ANY_HEADING = anyOf(
            "(?:potential(?:ly)? |possibl[ey] )?(?<!line |circuit |tie |word |page )breaking(?: change\\w*)?",
            "break changes?|b ?c break\\w*|(?:api|abi|compatibility) breaks?|semver major",
            "non backwards? compatible|incompat\\w*|compatibility (?:warning|notice)s?",
            "actions? required|required action\\w*|migrations? required|urgent",
            "actions? needed|manual (?:actions?|intervention|steps)|how to migrate",
            "(?:before|prior to) (?:you )?(?:upgrad|updat)\\w*|pre ?upgrade (?:steps|tasks|actions|checklist)",
            "(?:upgrade|upgrading|migration) (?:considerations|warnings?|notices?|requirements|prerequisites)",
            "upgrade (?:note\\w*|steps|guide|instructions)|update notes?|migration (?:notes|steps)",
            "notes? (?:for|on) upgrading|upgrading notes");

    /** Matches the end of "Migration to v2" or "Upgrading from Rocket 1.4 and earlier". Every digit is given as 0. */
    private static final String BETWEEN_VERSIONS = "(?: to| from(?: \\p{L}++)?) v?0.*";

    private static final String AS_WHOLE_HEADING = anyOf(
            "(?:upgrading|migration|migrating|migration guide)(?:" + BETWEEN_VERSIONS + ")?", "bc|break|warnings?");
    private static final Pattern BREAKING =
            compileAny("(?<= )" + IN_ANY_HEADING + "(?= )", "(?<=^ )" + AS_WHOLE_HEADING + "(?= $)");
    private static final Pattern DENIAL = Pattern.compile(" (?:(?:non|no|not|without) (?:\\w+  )?breaking"
            + "|no (?:manual )?(?:actions?|steps|migration) (?:required|needed)"
            + "|fix\\w* (?:\\w+ )?incompat\\w*) ");

    private BreakingHeadings() {}

    public static boolean says(String words) {
        return BREAKING.matcher(words.replace('-', ' ')).find()
                && !DENIAL.matcher(words).find();
    }

    /** The heading without its words for "breaking": " breaking changes in the cli " gives " in the cli ". */
    public static String removedFrom(String words) {
        return BREAKING.matcher(words).replaceAll("").replace("  ", " ");
    }
}
