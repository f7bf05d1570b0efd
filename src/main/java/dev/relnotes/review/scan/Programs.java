package dev.relnotes.review.scan;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells from an image or a command line which program a flag is given to. Where it cannot tell, it names none. */
final class Programs {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w/][\\w./-]*+");

    /** The start of a script's line that runs a named program with a flag, as in "curl -s" or "RUN apt install -y". */
    private static final Pattern COMMAND_LINE = Pattern.compile(
            "\\s*+(?:RUN |Exec\\w++=-?)?(?<words>/?[a-z][\\w/-]*+(?: ++[\\w/][\\w./-]*+){0,8}+) ++(?:-|\\\\)");

    /** These run something else, or only pass the flag on. */
    private static final Pattern WRAPPER =
            Pattern.compile("(?:.*/)?(?:(?:ba|a|z)?sh|set|echo|printf|make|go|cargo|npm|yarn|java|python3?|node)");

    private Programs() {}

    /** False for an image that a template or a variable stands for. */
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

    /** The same for a line of a script, where most lines are no command. Empty if this one is not clearly one. */
    static List<String> commandOfLine(String line) {
        Matcher command = COMMAND_LINE.matcher(line);
        List<String> words = command.lookingAt() ? commandOf(command.group("words")) : List.of();
        if (words.isEmpty() || WRAPPER.matcher(words.get(0)).matches()) {
            return List.of();
        }
        // In "docker run --rm acme/rocket --port 80", the program that matters comes after a flag.
        return words.contains("run") || words.contains("exec") ? List.of() : words;
    }

    static Place withCommand(Place place, List<String> command) {
        return place.running(
                Stream.concat(place.programs().stream(), command.stream()).toList());
    }
}
