package dev.relnotes.model;

import java.util.Locale;
import java.util.Optional;

/** What an entry's wording says may break an upgrade. */
public enum Risk {
    /** A feature, flag or setting has been removed. */
    REMOVAL,
    /** A feature, flag or setting will be removed in a later release. */
    DEPRECATION,
    /** Something has another name. */
    RENAME,
    /** A default changed. */
    DEFAULT,
    /** Something is now required, or no longer allowed. */
    RESTRICTION,
    /** Another change that a user must adapt to. */
    BEHAVIOR;

    /** The name in output and on the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The risk with this name, in any letter case. */
    public static Optional<Risk> find(String id) {
        return Names.find(values(), id);
    }

    /** As {@link #find}, with an error that lists the risks. */
    public static Risk named(String id) {
        return Names.require(values(), id, "risk");
    }
}
