package dev.relnotes.parse.words;

/** Tests of how a word is spelled: as a number, a login or a repository. */
public final class Spelled {
    private static final int MAX_DIGITS = 9;

    private Spelled() {}

    public static boolean asLogin(String name) {
        return !name.isEmpty() && name.charAt(0) != '-' && with(name, "-_");
    }

    /** {@code owner/name}. */
    public static boolean asRepo(String name) {
        int slash = name.indexOf('/');
        return slash > 0 && slash == name.lastIndexOf('/') && slash < name.length() - 1 && with(name, "-_./");
    }

    /** Whether the word has only ASCII letters, digits and these signs. */
    public static boolean with(String word, String signs) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c > 'z' || !Character.isLetterOrDigit(c) && signs.indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    public static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** The number between the offsets, or -1 if they hold anything else. */
    public static int number(String text, int from, int to) {
        return to > from && to - from <= MAX_DIGITS && digitsEnd(text, from) >= to
                ? Integer.parseInt(text, from, to, 10)
                : -1;
    }
}
