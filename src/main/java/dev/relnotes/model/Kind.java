package dev.relnotes.model;

import java.util.Locale;
import java.util.Optional;

/** What sort of change an entry is. */
public enum Kind {
    FEATURE,
    FIX,
    SECURITY,
    DEPRECATION,
    REMOVAL,
    API,
    PERFORMANCE,
    DEPENDENCY,
    DOCS,
    TEST,
    REFACTOR,
    CHORE,
    CHANGE;

    private final String id = name().toLowerCase(Locale.ROOT);

    /** The name in output and on the command line. */
    public String id() {
        return id;
    }

    /** The kind with this name, in any letter case. */
    public static Optional<Kind> find(String id) {
        return Names.find(values(), id);
    }

    /** As {@link #find}, with an error that lists the kinds. */
    public static Kind named(String id) {
        return Names.require(values(), id, "kind");
    }
}
