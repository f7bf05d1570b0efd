package dev.relnotes.parse.words;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads lists of words that are written as one string, such as "add fix remove", so that they take few lines. */
public final class Words {
    private Words() {}

    public static Set<String> set(String spaced) {
        return Set.copyOf(split(spaced, "\\s"));
    }

    static List<String> split(String list, String separator) {
        return Pattern.compile(separator)
                .splitAsStream(list)
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
