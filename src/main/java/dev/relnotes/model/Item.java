package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry or a note: the unit that a gate judges and that a user accepts. */
public sealed interface Item permits Entry, Note {
    /**
     * Eight characters that identify the item. They stay the same when the item is moved or its file is reformatted.
     */
    String id();

    /** Whether a word has the shape of an item's id, such as {@code 95c97ac9}. A pull request's number never has. */
    static boolean isId(String word) {
        return word.matches("(?=.*[a-f])[0-9a-f]{8}");
    }

    String text();

    /** Whether its authors say that it breaks: a breaking entry, or an urgent note. */
    boolean breaking();

    boolean security();

    List<Risk> risks();

    /** The sentence that made the item breaking, security or risky; null if it has no such mark. */
    @Nullable
    String reason();

    /** The input that it was read from, if its release was merged from several and names another. Otherwise null. */
    default @Nullable String source() {
        return null;
    }

    /** Its release, naming as the source the input in which this item's line lies. */
    default Release placedIn(Release release) {
        String own = source();
        return own == null ? release : release.toBuilder().source(own).build();
    }

    /** The flags, keys and other names that the item says are removed, renamed, restricted or changed. */
    List<String> subjects();

    /** The places in the user's own files that have one of the item's subjects. */
    List<Hit> hits();

    /** Whether the user has dealt with it, so that it trips no gate. */
    boolean accepted();

    int line();

    /** Whether the item is breaking, or its words tell of a risk such as a removal or a changed default. */
    default boolean risky() {
        return breaking() || !risks().isEmpty();
    }

    default boolean needsAttention() {
        return risky() || security() || !hits().isEmpty();
    }
}
