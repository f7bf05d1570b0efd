package dev.relnotes.model;

import java.util.List;

/** What entries and notes have in common, and a gate judges. */
public sealed interface Item permits Entry, Note {
    /** Short, and the same wherever the item stands and however the notes were saved. */
    String id();

    /** Whether a word has the shape of an id. No PR's number has. */
    static boolean isId(String word) {
        return word.matches("(?=.*[a-f])[0-9a-f]{8}");
    }

    String text();

    /** Whether its authors say that it breaks: a breaking entry, or an urgent note. */
    boolean breaking();

    boolean security();

    List<Risk> risks();

    /** The names that it says are removed, renamed, restricted or changed. */
    List<String> subjects();

    /** Where the user's own files have those names. */
    List<Hit> hits();

    /** Whether the user has dealt with it, so that it trips no gate. */
    boolean accepted();

    int line();

    /** Breaking, or worded as a risk. */
    default boolean risky() {
        return breaking() || !risks().isEmpty();
    }

    default boolean needsAttention() {
        return risky() || security() || !hits().isEmpty();
    }
}
