package dev.relnotes;

/** Says how many random cases a property test tries. */
public final class Seeds {
    private Seeds() {}

    /** Returns all of them with {@code mvn verify -Dthorough}, as CI runs it, and otherwise a fifth. */
    public static int upTo(int all) {
        return Boolean.getBoolean("thorough") ? all : all / 5;
    }
}
