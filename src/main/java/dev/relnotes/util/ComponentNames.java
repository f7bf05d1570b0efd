package dev.relnotes.util;

import java.util.Locale;

/** Tells which spellings of a component are one. */
public final class ComponentNames {
    private ComponentNames() {}

    /** The same for "Query-Frontend", "Query Frontend" and "queryfrontend". */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
