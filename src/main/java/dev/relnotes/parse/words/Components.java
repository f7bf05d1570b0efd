package dev.relnotes.parse.words;

import dev.relnotes.impact.Advisories;
import dev.relnotes.outline.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the components that an entry names before its colon, as in "agent, cli: Add fins", and tells such a prefix from
 * the start of a sentence.
 */
public final class Components {
    private static final int MAX_WORDS = 3;
    private static final int MAX_CODE_WORDS = 4;
    private static final Pattern LIST_SEPARATOR = Pattern.compile(" and | & |[、,]");
    private static final Pattern NAME = Pattern.compile("\\*|(?!-)(?=.*\\p{L})[\\p{L}\\p{Nd} _./*+@-]++(?<!\\.)");
    private static final Set<String> FUNCTION_WORDS = Words.set("""
            the a an is are was were be been has have for to of in on with from by when if that this these following
            now not no as at it we you see also more example e.g. follows like will can""");
    private static final Set<String> VERBS = Words.set("""
            add adds added fix fixes fixed remove removes removed update updates updated upgrade upgraded bump
            bumped support use make allow change changed introduce introduced deprecate deprecated rename renamed
            revert reverted enable disable improve improved new drop set move implement handle avoid prevent replace
            validate applying upgrading updating adding fixing""");

    private Components() {}

    public static boolean needsObject(String word) {
        return FUNCTION_WORDS.contains(word) || (VERBS.contains(word) && !word.startsWith("fix"));
    }

    /** Whether a lower-case word is a verb that entries often start with, such as "add" or "fixed". */
    public static boolean isVerb(String word) {
        return VERBS.contains(word);
    }

    /** Splits a list such as "agent, cli and server" into its names. */
    public static List<String> split(String list) {
        return Stream.of(LIST_SEPARATOR.split(list))
                .filter(name -> !name.isBlank())
                .map(String::strip)
                .toList();
    }

    /**
     * Returns the components that the words before an entry's colon name, or none if they read as part of a sentence.
     */
    public static List<String> inPrefix(Text prefix) {
        StringBuilder list = new StringBuilder(prefix.plain());
        for (int at = list.indexOf("/"); at > 0; at = list.indexOf("/", at + 1)) {
            if (!prefix.has(at, Text.CODE) && prefix.has(at - 1, Text.CODE)) {
                list.setCharAt(at, ',');
            }
        }
        boolean code = prefix.has(0, Text.CODE) && prefix.has(prefix.length() - 1, Text.CODE);
        List<String> names = split(list.toString().replace("`", "").replace(" / ", ","));
        return names.stream().allMatch(name -> isName(name) || (code && isCodeName(name))) ? names : List.of();
    }

    /**
     * Returns the components in brackets at the start of an entry, such as "(agent, cli)". Each must be one word, so
     * that a remark in brackets is not mistaken for a component.
     */
    public static List<String> inBrackets(String list) {
        List<String> names = split(list);
        return names.stream().allMatch(name -> !name.contains(" ") && isName(name)) ? names : List.of();
    }

    private static boolean isCodeName(String name) {
        return name.split(" ", -1).length <= MAX_CODE_WORDS
                && NAME.matcher(name).matches()
                && (!name.contains("@") || name.contains("/"))
                && !name.contains(". ")
                && !Advisories.opens(name);
    }

    /**
     * Whether words could be a component's name. Words that read as a clause, such as "Add fins" or "Fins removed",
     * cannot.
     */
    private static boolean isName(String name) {
        List<String> words = List.of(name.toLowerCase(Locale.ROOT).split(" ", -1));
        String last = words.get(words.size() - 1);
        boolean clause = words.stream().anyMatch(FUNCTION_WORDS::contains)
                || isVerb(words.get(0))
                || (last.endsWith("ed") && isVerb(last));
        return isCodeName(name) && words.size() <= MAX_WORDS && (words.size() == 1 || !clause);
    }
}
