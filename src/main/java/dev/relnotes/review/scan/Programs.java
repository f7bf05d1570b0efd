package dev.relnotes.review.scan;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out which program a flag in the user's files is given to, from the container image or the command line around
 * it. If that is unclear, no program is named.
 */
final class Programs {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w/][\\w./-]*+");

    /** The start of a script's line that runs a named program with a flag, as in "curl -s" or "RUN apt install -y". */
    private static final Pattern COMMAND_LINE = Pattern.compile(
            "\\s*+(?:RUN |Exec\\w++=-?)?(?<words>/?[a-z][\\w/-]*+(?: ++[\\w/][\\w./-]*+){0,8}+) ++(?:-|\\\\)");

    /**
     * Matches commands such as sh, make and npm, which run another program, so that a flag after them may not be their
     * own.
     */
    private static final Pattern WRAPPER =
            Pattern.compile("(?:.*/)?(?:(?:ba|a|z)?sh|set|echo|printf|make|go|cargo|npm|yarn|java|python3?|node)");

    private Programs() {}

    /** Whether a container image's name is written out, and not given by a template or a variable. */
    static boolean isLiteral(String image) {
        return image.matches("[\\w./-]++(?::\\d++/[\\w./-]++)?(?:[:@].*)?");
    }

    static String withoutTag(String image) {
        return image.replaceFirst("@.*", "").replaceFirst(":[^/]*+$", "");
    }

    /** The words that a command starts with: "rocket" and "serve" for "rocket serve --port 80". */
    static List<String> commandOf(String text) {
        return Stream.of(text.strip().split("\\s++", 10))
                .takeWhile(PLAIN_WORD.asMatchPredicate())
                .toList();
    }

    /**
     * Returns the words that name the command on a line of a script, such as "curl" for "curl -s". The list is empty
     * unless the line is clearly a command.
     */
    static List<String> commandOfLine(String line) {
        Matcher command = COMMAND_LINE.matcher(line);
        List<String> words = command.lookingAt() ? commandOf(command.group("words")) : List.of();
        if (words.isEmpty() || WRAPPER.matcher(words.get(0)).matches()) {
            return List.of();
        }
        // In a command such as "docker run --rm acme/rocket --port 80", the flag may belong to a program that is named
        // later on the line, so the program is left unknown.
        return words.contains("run") || words.contains("exec") ? List.of() : words;
    }

    static Place withCommand(Place place, List<String> command) {
        return place.running(
                Stream.concat(place.programs().stream(), command.stream()).toList());
    }
}
