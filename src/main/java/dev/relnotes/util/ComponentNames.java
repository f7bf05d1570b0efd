package dev.relnotes.util;

import java.util.Locale;

/** Tells whether two spellings name the same component. */
public final class ComponentNames {
    private ComponentNames() {}

    /** A key for comparing names, which is equal for "Query-Frontend", "Query Frontend" and "queryfrontend". */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
