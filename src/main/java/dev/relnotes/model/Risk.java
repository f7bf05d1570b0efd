package dev.relnotes.model;

import java.util.Locale;
import java.util.Optional;

/**
 * A way in which a change may break an upgrade, such as a removal or a rename, judging by its wording in the release
 * notes.
 */
public enum Risk {
    /** A feature, flag or setting has been removed. */
    REMOVAL,
    /** A feature, flag or setting will be removed in a later release. */
    DEPRECATION,
    /** A feature, flag or setting has been renamed. */
    RENAME,
    /** The default value of a setting has changed. */
    DEFAULT,
    /** Something is now required, or no longer allowed. */
    RESTRICTION,
    /** The software behaves differently in some other way that users must adapt to. */
    BEHAVIOR;

    /** The name of this kind of risk in the output and on the command line, such as "removal". */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Finds the kind of risk that has this name, such as "removal", in any letter case. */
    public static Optional<Risk> find(String id) {
        return Names.find(values(), id);
    }

    /**
     * Returns the kind of risk that has this name. For an unknown name it throws an error that lists the valid ones.
     */
    public static Risk named(String id) {
        return Names.require(values(), id, "risk");
    }
}
