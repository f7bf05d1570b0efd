package dev.relnotes.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a command line whose every word is plainly a known option, its value or an operand. Setting picocli up takes as
 * long as starting the JVM, so it is left the rest: help, mistakes, and forms such as {@code -ojson} or {@code --}.
 */
final class PlainCommandLine {
    private PlainCommandLine() {}

    /** Null if picocli must decide. */
    static @Nullable Arguments read(Command command, List<String> words) {
        Map<Option, List<String>> values = new EnumMap<>(Option.class);
        List<String> operands = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (!isOptionLike(word) && !command.operands.isEmpty()) {
                operands.add(word);
                continue;
            }
            Option option = named(command, word);
            if (option == null || option == Option.HELP || values.containsKey(option)) {
                return null;
            }
            String value = option.isFlag() || !rest.hasNext() ? null : rest.next();
            if (!option.isFlag() && (value == null || isOptionLike(value))) {
                return null;
            }
            values.put(option, value == null ? List.of() : List.of(value));
        }
        return new Arguments(values, operands);
    }

    private static boolean isOptionLike(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private static @Nullable Option named(Command command, String word) {
        for (Option option : command.options) {
            if (option.names[0].equals(word) || option.longName().equals(word)) {
                return option;
            }
        }
        return null;
    }
}
