package dev.relnotes.parse.words;

import java.util.regex.Pattern;

/** Checks whether a word has the form of a number, a user name or a repository's name. */
public final class Spelled {
    private static final int MAX_DIGITS = 9;
    private static final Pattern LOGIN = Pattern.compile("\\w[\\w-]*+");
    private static final Pattern REPO = Pattern.compile("[\\w.-]++/[\\w.-]++");
    private static final Pattern GITLAB_PROJECT = Pattern.compile("[\\w.-]++(?:/[\\w.-]++)++");

    private Spelled() {}

    public static boolean asLogin(String name) {
        return LOGIN.matcher(name).matches();
    }

    public static boolean asRepo(String name) {
        return REPO.matcher(name).matches();
    }

    public static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** Returns the number that the text spells between two offsets, or -1 if anything but digits is there. */
    public static int number(String text, int from, int to) {
        boolean digits = to > from && to - from <= MAX_DIGITS && digitsEnd(text, from) >= to;
        return digits ? Integer.parseInt(text, from, to, 10) : -1;
    }

    public static boolean asGitLabProject(String name) {
        return GITLAB_PROJECT.matcher(name).matches();
    }
}
