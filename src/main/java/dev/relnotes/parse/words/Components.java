package dev.relnotes.parse.words;

import dev.relnotes.impact.Advisories;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the names in a component prefix, and tells such a prefix from the start of a sentence. */
public final class Components {
    private static final int MAX_WORDS = 3;
    private static final int MAX_CODE_WORDS = 4;
    private static final Set<String> FUNCTION_WORDS = Words.set(
            "the a an is are was were be been has have for to of in on with from by when if that this these following now not no"
                    + " as at it we you see also more example e.g. follows like will can");
    private static final Set<String> VERBS = Words.set(
            "add adds added fix fixes fixed remove removes removed update updates updated upgrade upgraded bump bumped support use"
                    + " make allow change changed introduce introduced deprecate deprecated rename renamed revert reverted enable"
                    + " disable improve improved new drop set move implement handle avoid prevent replace validate applying"
                    + " upgrading updating adding fixing");

    private Components() {}

    public static boolean needsObject(String word) {
        return FUNCTION_WORDS.contains(word) || VERBS.contains(word) && !word.startsWith("fix");
    }

    /** Whether a word in lower case is one that entries start with. */
    public static boolean isVerb(String word) {
        return VERBS.contains(word);
    }

    /** The parts of "A, B and C". */
    public static List<String> split(String list) {
        List<String> names = new ArrayList<>(2);
        for (String name :
                list.replace(" and ", ",").replace(" & ", ",").replace('、', ',').split(",", -1)) {
            if (!name.isBlank()) {
                names.add(name.strip());
            }
        }
        return names;
    }

    /** The components that a prefix names; none if it reads as words of a sentence. */
    public static List<String> inPrefix(Text prefix) {
        StringBuilder list = new StringBuilder(prefix.plain());
        for (int at = list.indexOf("/"); at > 0; at = list.indexOf("/", at + 1)) {
            if (!prefix.has(at, Text.CODE) && prefix.has(at - 1, Text.CODE)) {
                list.setCharAt(at, ',');
            }
        }
        boolean code = prefix.has(0, Text.CODE) && prefix.has(prefix.length() - 1, Text.CODE);
        List<String> names = new ArrayList<>(2);
        for (String name : split(list.toString().replace("`", "").replace(" / ", ","))) {
            if (!isName(name, code)) {
                return List.of();
            }
            names.add(name);
        }
        return names;
    }

    /** The components of "(a, b)": single words, so that a remark in brackets stays text. */
    public static List<String> inBrackets(String list) {
        List<String> names = split(list);
        for (String name : names) {
            if (name.indexOf(' ') >= 0 || !isName(name, false)) {
                return List.of();
            }
        }
        return names;
    }

    private static boolean isName(String name, boolean code) {
        String[] words = name.toLowerCase(Locale.ROOT).split(" ", -1);
        if (words.length > (code ? MAX_CODE_WORDS : MAX_WORDS)
                || name.startsWith("-")
                || Advisories.opens(name)
                || name.endsWith(".")
                || name.contains(". ")) {
            return false;
        }
        boolean letter = name.equals("*");
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            letter |= Character.isLetter(c);
            if (!Character.isLetterOrDigit(c) && " -_./*+".indexOf(c) < 0 && (c != '@' || name.indexOf('/') < 0)) {
                return false;
            }
        }
        for (String word : words) {
            if (words.length > 1 && !code && FUNCTION_WORDS.contains(word)) {
                return false;
            }
        }
        boolean predicate = words.length > 1
                && !code
                && (VERBS.contains(words[0])
                        || words[words.length - 1].endsWith("ed") && VERBS.contains(words[words.length - 1]));
        return letter && !predicate;
    }
}
