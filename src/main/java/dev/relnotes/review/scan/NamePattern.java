package dev.relnotes.review.scan;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A name from the notes in the spelling of {@link Wanted#key}, where "*" stands for whatever the user chose. So
 * {@code gates.<name>.key} and {@code gates.x.key} are both "gates.*.key".
 */
record NamePattern(String text, Pattern pattern) {
    private static final String PLACEHOLDER = "<[^>]*+>|\\$?\\{[^}]*+}|(?<=\\.)\\[\\w++]|(?<=\\.)\\$\\w++"
            + "|(?<=\\.)(?:[xXN\\d]|xxx|XXX|NAME|foo)(?=\\.)|(?<=\\.)[xX]$";

    static NamePattern of(String subject) {
        String bare = subject.replaceFirst(": .*", "")
                .replaceAll(PLACEHOLDER, "*")
                .replaceAll("\\[[^\\]]*+]", "")
                .replaceFirst("^[-.$/]++", "")
                .replaceFirst("^(?:Values|var|\\*)\\.", "")
                .replaceFirst("[_.]$", "$0*");
        String text = Wanted.key(bare).replaceAll("\\*++", "*");
        // A wildcard level may be a list's index, which is no level of a path, so it may also be absent.
        String levels = Stream.of(text.split("\\.\\*(?=\\.)", -1))
                .map(part -> Pattern.quote(part).replace("*", "\\E[^.]*\\Q"))
                .collect(Collectors.joining("(?:\\.[^.]++)?"));
        String deeper = text.endsWith("*") ? ".*" : "";
        return new NamePattern(text, Pattern.compile("(?<![^.])" + levels + deeper + "$"));
    }

    String lastLevel() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    boolean hasLevels() {
        return text.contains(".");
    }

    /** Whether the path ends in this name, as "spec.tank.size" ends in "tank.size". */
    boolean ends(String path) {
        return pattern.matcher(path).find();
    }

    boolean isAllOf(String path) {
        return pattern.matcher(path).matches();
    }

    /**
     * The longest run of letters and digits in its last level that is not a wildcard: "handover" for
     * "loader.max_handover_tries". A key or a word that is the name has this run, so the name is indexed by it.
     */
    String longestRun() {
        String longest = "";
        // A run that touches a wildcard may be longer in the file.
        for (String run : lastLiteralLevel().split("[^\\p{L}\\d*]++", -1)) {
            if (!run.contains("*") && run.length() >= longest.length()) {
                longest = run;
            }
        }
        return longest;
    }

    private String lastLiteralLevel() {
        String literal = text.replaceFirst("(?:\\.[^._]*\\*)++$", "");
        return literal.substring(literal.lastIndexOf('.') + 1);
    }
}
