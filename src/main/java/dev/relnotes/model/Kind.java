package dev.relnotes.model;

import java.util.Locale;
import java.util.Optional;

/** The category of a change in release notes, such as a feature or a fix. */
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

    /** The name of this kind of change in the output and on the command line, such as "fix". */
    public String id() {
        return id;
    }

    /** Finds the kind of change that has this name, such as "fix", in any letter case. */
    public static Optional<Kind> find(String id) {
        return Names.find(values(), id);
    }

    /**
     * Returns the kind of change that has this name. For an unknown name it throws an error that lists the valid ones.
     */
    public static Kind named(String id) {
        return Names.require(values(), id, "kind");
    }
}
