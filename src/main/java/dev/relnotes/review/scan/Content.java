package dev.relnotes.review.scan;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The text of a file, or of a file inside another, such as the {@code config.yaml} in a ConfigMap.
 *
 * @param name the file's name, or the key that the inner file stands under
 * @param place where the inner file stands in the outer one
 * @param lineInFile turns the number of a line of this text into that of the outermost file
 * @param depth how many files lie around this one
 */
record Content(String name, String text, List<String> lines, Place place, IntUnaryOperator lineInFile, int depth) {
    static Content ofFile(String name, String text) {
        return new Content(name, text, text.lines().toList(), Place.TOP, IntUnaryOperator.identity(), 0);
    }

    /**
     * Treats a key's value as a file of its own, such as a config.yaml in a ConfigMap, and maps its lines to those of
     * the outer file. A YAML block or a heredoc starts on the line after the key. A string with escaped line breaks
     * lies wholly on the key's line.
     */
    Content inner(String key, String value, Place where, int line) {
        List<String> own = value.lines().toList();
        String first = own.get(0).strip();
        String next = line < lines.size() ? lines.get(line).strip() : "";
        boolean isBlock = !next.isEmpty() && first.startsWith(next);
        IntUnaryOperator outer = inner -> lineInFile.applyAsInt(isBlock ? line + inner : line);
        return new Content(key, value, own, where, outer, depth + 1);
    }

    /**
     * Whether the file's name has one of the extensions in a pattern such as "tf|hcl". One more extension may follow,
     * as in values.yaml.example.
     */
    boolean hasExtension(String endings) {
        return name.matches("(?s).*\\.(?:" + endings + ")(?:\\.\\w++)?");
    }

    int lineInFile(int line) {
        return lineInFile.applyAsInt(line);
    }
}
