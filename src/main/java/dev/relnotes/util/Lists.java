package dev.relnotes.util;

import java.util.List;
import java.util.stream.Stream;

/** Combines lists without changing them. */
public final class Lists {
    private Lists() {}

    /** Returns the elements of the first list followed by those of the second, with any repeats kept. */
    public static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
