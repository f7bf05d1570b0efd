package dev.relnotes.parse.words;

import dev.relnotes.impact.BreakingHeadings;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Looks up what a heading, or a label in front of an entry, means. */
public final class Vocabulary {
    private static final Phrases NOTABLE = new Phrases("highlight*|noteworthy|notable");

    /** Words that do not narrow down a heading's meaning, so that "Other minor fixes" means the same as "Fixes". */
    private static final Phrases QUALIFIERS = new Phrases("""
            and|or|the|new|most|major|minor|patch|all|by|kind|flake|regression|failing|implemented|merged|code
            backward|backwards|upgrade|update|updates|updated|change|changes|changed|other|others|general|misc
            miscellaneous|various|important|note|notes|improvement*|enhancement*|feature|features|bug|bugs|fix|fixes
            fixed|bugfix*|issue|issues|of|is|release|version|upgraded""");

    private static final Pattern DIGIT = Pattern.compile("[1-9]");
    private static final Pattern WORD_GAP = Pattern.compile("(?:(?!(?<=[\\p{L}\\p{Nd}])-\\p{L})[^\\p{L}\\p{Nd}])++");
    private static final Pattern AND = Pattern.compile("(?<= )and(?= )");
    private static final int MAX_LENGTH = 120;
    private static final int MAX_CACHED = 4096;
    private static final Map<String, HeadingMeaning> CACHE = new ConcurrentHashMap<>();

    private Vocabulary() {}

    public static HeadingMeaning meaning(String heading) {
        // Every digit of a heading is replaced by 0, so that "Downloads for v1.2" and "Downloads for v1.3" share one
        // cached result. This is safe because digits never affect what a heading means.
        String shape = DIGIT.matcher(heading.substring(0, Math.min(heading.length(), MAX_LENGTH)))
                .replaceAll("0");
        if (CACHE.size() >= MAX_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(shape, Vocabulary::lookUp);
    }

    private static HeadingMeaning lookUp(String heading) {
        String words = words(heading);
        boolean breaking = BreakingHeadings.says(words);
        boolean notable = NOTABLE.occurIn(words) && !words.contains(" other ");
        HeadingTerms.Term term =
                HeadingTerms.namesSecurityTopic(words) ? HeadingTerms.NONE : HeadingTerms.matching(words);
        boolean exact = isExact(words)
                || (words.contains(" and ") && AND.splitAsStream(words).allMatch(Vocabulary::isExact));
        Role role = term.role();
        if (breaking && role != Role.ASIDE) {
            role = Role.CHANGES;
        } else if (notable && role == Role.UNKNOWN) {
            role = Role.NEUTRAL;
        }
        return new HeadingMeaning(words, role, term.kind(), breaking, notable, exact);
    }

    /**
     * Whether a heading consists only of a well-known phrase such as "fixes" and of filler words, as "Other minor
     * fixes" does.
     */
    private static boolean isExact(String words) {
        String rest = HeadingTerms.matching(words).phrases().removedFrom(words);
        return !words.isBlank()
                && QUALIFIERS
                        .removedFrom(NOTABLE.removedFrom(BreakingHeadings.removedFrom(rest)))
                        .isBlank();
    }

    /** Returns a heading's words in lower case, without punctuation or emoji, and with a space at each end. */
    public static String words(String heading) {
        String text = Emoji.without(heading)
                .toLowerCase(Locale.ROOT)
                .replace(" & ", " and ")
                .replace("non-", "non ")
                .replace("-change", " change")
                .replace("bug-fix", "bugfix");
        return " "
                + WORD_GAP.matcher(text.replace("'", "").replace("’", ""))
                        .replaceAll(" ")
                        .strip() + " ";
    }
}
