package dev.relnotes.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Looks up enum constants by the names that users type. */
final class Names {
    private Names() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E>> Optional<E> find(E[] constants, String name) {
        for (E constant : constants) {
            if (of(constant).equalsIgnoreCase(name.strip())) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    static <E extends Enum<E>> E require(E[] constants, String name, String noun) {
        Optional<E> found = find(constants, name);
        if (found.isEmpty()) {
            String known = Arrays.stream(constants).map(Names::of).collect(Collectors.joining(", "));
            throw new RelnotesException("unknown " + noun + " '" + name + "'; use one of: " + known);
        }
        return found.get();
    }
}
