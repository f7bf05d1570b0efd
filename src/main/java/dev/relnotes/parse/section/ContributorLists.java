package dev.relnotes.parse.section;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.Components;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the lists of people whom a release thanks, so that their names are not read as changes. */
final class ContributorLists {
    private static final int MAX_NAME_WORDS = 5;
    private static final Pattern THANKS = Pattern.compile(
            "(?i)\\bthank|\\bcontribut(?:ors|ions|ed)\\b|\\breviewers\\b|shout.?out|\\bkudos|\\bfriends like\\b");
    private static final Pattern HANDLES =
            Pattern.compile("(?:(?:\\p{Lu}\\S*+ ){2,3})?\\(?@[\\w-]++\\)?(?:,? @[\\w-]++){0,50}");

    private ContributorLists() {}

    static boolean leadIn(String sentence) {
        return THANKS.matcher(sentence).find()
                && (sentence.endsWith(":") || sentence.regionMatches(true, 0, "thank", 0, 5) || sentence.endsWith("!"));
    }

    /**
     * Whether at least four in five items of a list are people's names, which makes it a list of contributors and not
     * of changes.
     */
    static boolean areNames(List<Block> blocks) {
        List<Block> items = blocks.stream().takeWhile(Block::inList).toList();
        return items.stream().filter(item -> isName(item.text().plain())).count() * 5 >= items.size() * 4L;
    }

    /**
     * Whether a bullet only names a contributor. "@ada" always does, and "Ada Example (@ada)" does if a neighbouring
     * bullet is a name too.
     */
    static boolean isHandle(Text item, boolean amongNames) {
        String text = item.plain();
        return text.indexOf('@') >= 0
                && !item.has(text.indexOf('@'), Text.CODE)
                && (amongNames || text.startsWith("@"))
                && HANDLES.matcher(text).matches()
                && isName(text);
    }

    private static boolean isName(String text) {
        String[] words = text.replaceFirst(" \\(\\d++ \\w++\\)$", "").split(" ", -1);
        return words.length <= MAX_NAME_WORDS
                && !text.contains("#")
                && !text.contains(": ")
                && !Components.isVerb(words[0].toLowerCase(Locale.ROOT));
    }

    /** Whether a line under "Contributors" is names or thanks, and not a remark that happens to follow the list. */
    static boolean isCredit(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (text.startsWith("@")
                || THANKS.matcher(text).find()
                || lower.contains("contribut")
                || lower.contains("commits")
                || lower.contains("(@")) {
            return true;
        }
        return Stream.of(lower.replace(" and ", ",").split(",", -1))
                .allMatch(name -> name.strip().split(" ", -1).length <= MAX_NAME_WORDS && !name.contains("#"));
    }
}
