package dev.relnotes.parse.words;

import dev.relnotes.impact.BreakingHeadings;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Looks up what a heading, or a label in front of an entry, means. */
public final class Vocabulary {
    private static final Phrases NOTABLE = new Phrases("highlight*|noteworthy|notable");

    /** Words that name no thing, so that "Other minor fixes" says no more than "Fixes". */
    private static final Phrases QUALIFIERS = new Phrases(
            "and|or|the|new|most|major|minor|patch|all|by|kind|flake|regression|failing|implemented|merged|code|backward|backwards"
                    + "|upgrade|update|updates|updated|change|changes|changed|other|others|general|misc|miscellaneous|various"
                    + "|important|note|notes|improvement*|enhancement*|feature|features|bug|bugs|fix|fixes|fixed|bugfix*|issue|issues|of|is|release|version|upgraded");

    private static final int MAX_LENGTH = 120;
    private static final int MAX_CACHED = 4096;
    private static final Map<String, HeadingMeaning> CACHE = new ConcurrentHashMap<>();

    private Vocabulary() {}

    public static HeadingMeaning meaning(String heading) {
        HeadingMeaning meaning = CACHE.get(heading);
        if (meaning == null) {
            // No word of the table has a digit, so "Downloads for v1.2" and "Downloads for v1.3" share a look-up.
            char[] chars =
                    heading.substring(0, Math.min(heading.length(), MAX_LENGTH)).toCharArray();
            for (int i = 0; i < chars.length; i++) {
                chars[i] = chars[i] >= '1' && chars[i] <= '9' ? '0' : chars[i];
            }
            String shape = new String(chars);
            meaning = CACHE.get(shape);
            meaning = meaning == null ? lookUp(shape) : meaning;
            if (CACHE.size() < MAX_CACHED) {
                CACHE.put(shape, meaning);
            }
        }
        return meaning;
    }

    private static HeadingMeaning lookUp(String heading) {
        String words = words(heading);
        boolean breaking = BreakingHeadings.says(words);
        boolean notable = NOTABLE.occurIn(words) && !words.contains(" other ");
        HeadingTerms.Term term = HeadingTerms.matching(words);
        Role role = term != null ? term.role() : notable ? Role.NEUTRAL : Role.UNKNOWN;
        return new HeadingMeaning(
                words,
                breaking && role != Role.ASIDE ? Role.CHANGES : role,
                term == null ? null : term.kind(),
                breaking,
                notable,
                isExact(words)
                        || words.contains(" and ")
                                && Stream.of(words.split("(?<= )and(?= )", -1)).allMatch(Vocabulary::isExact));
    }

    /** Only the row that matches counts: "helm chart" in another row does not make "helm tests" a kind's name. */
    private static boolean isExact(String words) {
        HeadingTerms.Term term = HeadingTerms.matching(words);
        String rest = term == null ? words : term.phrases().removedFrom(words);
        return !words.isBlank()
                && QUALIFIERS
                        .removedFrom(NOTABLE.removedFrom(BreakingHeadings.removedFrom(rest)))
                        .isBlank();
    }

    /** Without punctuation, apostrophes, emoji or {@code :shortcodes:}. A name such as {@code bug-reporter} stays one word. */
    public static String words(String heading) {
        String text = Emoji.without(heading)
                .toLowerCase(Locale.ROOT)
                .replace(" & ", " and ")
                .replace("non-", "non ")
                .replace("-change", " change")
                .replace("bug-fix", "bugfix");
        StringBuilder words = new StringBuilder(" ");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean inWord = words.charAt(words.length() - 1) != ' ';
            if (Character.isLetterOrDigit(c)
                    || c == '-' && inWord && i + 1 < text.length() && Character.isLetter(text.charAt(i + 1))) {
                words.append(c);
            } else if (c != '\'' && c != '’' && inWord) {
                words.append(' ');
            }
        }
        return words.length() > 1 && words.charAt(words.length() - 1) == ' ' ? words.toString() : words + " ";
    }
}
