package dev.relnotes.review.scan;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A name from the release notes as a pattern, normalised by {@link Wanted#key}, in which "*" stands for any name that
 * the user chose. So {@code gates.<name>.key} and {@code gates.x.key} both become "gates.*.key".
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
        // The "*" in a name such as "gates.*.key" may stand for a list's index. Paths in the user's files leave indexes
        // out, so that level may also be absent.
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

    /**
     * Whether a key's path in the user's file ends in this name from the release notes, as "spec.tank.size" ends in
     * "tank.size".
     */
    boolean ends(String path) {
        return pattern.matcher(path).find();
    }

    boolean isAllOf(String path) {
        return pattern.matcher(path).matches();
    }

    /**
     * Returns the longest word in the last part of a dotted name that is not a wildcard: "handover" for
     * "loader.max_handover_tries". Every match in the user's files contains this word, so the search indexes the name
     * by it.
     */
    String longestRun() {
        String longest = "";
        // Letters next to a "*" may be only part of a word in the user's file, so they cannot be used to index the
        // name.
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
