package dev.relnotes.review.scan;

import java.util.List;

/** How one kind of the user's files is read. A new kind is a class that implements this, listed in {@link #of}. */
interface FileKind {
    /** The first kind that recognises the file's name. {@link PlainText} comes last, because it recognises all. */
    static FileKind of(String name) {
        return List.of(new Hcl(), new YamlOrJson(), new PlainText()).stream()
                .filter(kind -> kind.recognises(name))
                .findFirst()
                .orElseThrow();
    }

    boolean recognises(String name);

    List<Key> keys(ConfigFile file);

    /** Whether a slash and a star open a comment. In other files they are part of a glob. */
    default boolean hasBlockComments() {
        return false;
    }

    /** Whether the file declares resources by type, so that an attribute counts only inside the type that has it. */
    default boolean declaresResources(String name) {
        return false;
    }
}
