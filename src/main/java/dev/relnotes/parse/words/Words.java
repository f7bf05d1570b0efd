package dev.relnotes.parse.words;

import java.util.Set;

/** Lists of words, written as one string so that a table stays short. */
public final class Words {
    private Words() {}

    public static Set<String> set(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }
}
