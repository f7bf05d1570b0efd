package dev.relnotes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One listed change (an entry) or one paragraph of prose (a note) in release notes. Each item is checked against {@code
 * --fail-on}, and can be accepted by the user, on its own.
 */
public sealed interface Item permits Entry, Note {
    /**
     * Eight characters that identify the item. They stay the same when the item is moved or its file is reformatted.
     */
    String id();

    /**
     * Whether a word has the shape of a change's id, such as {@code 95c97ac9}. A pull request's number never has that
     * shape.
     */
    static boolean isId(String word) {
        return word.matches("(?=.*[a-f])[0-9a-f]{8}");
    }

    String text();

    /** Whether the authors of the release notes say that this change or note breaks something. */
    boolean breaking();

    boolean security();

    List<Risk> risks();

    /**
     * The sentence of the release notes that shows this change to be breaking, a security fix or risky; null if it is
     * none of these.
     */
    @Nullable
    String reason();

    /**
     * The file or source that this change was read from, if its release was merged from several sources and names
     * another one. Otherwise null.
     */
    default @Nullable String source() {
        return null;
    }

    /**
     * Returns the given release with its source set to the file that this change was read from, so that the change's
     * line number refers to the right file.
     */
    default Release placedIn(Release release) {
        String own = source();
        return own == null ? release : release.toBuilder().source(own).build();
    }

    /** The flags, keys and other names that the item says are removed, renamed, restricted or changed. */
    List<String> subjects();

    /** The lines of the user's own files that use a flag, key or other name that this change affects. */
    List<Hit> hits();

    /** Whether the user has marked this change as reviewed, so that it does not fail the {@code --fail-on} check. */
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
